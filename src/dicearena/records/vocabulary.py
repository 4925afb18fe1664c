"""The words of one game's moves, and of the forfeits that end either game."""

from collections.abc import Sequence
from typing import Literal

from dicearena.highdice import notation as highdice
from dicearena.knucklebones import notation as knucklebones
from dicearena.records.record import GameName

FORFEITS: dict[str, Literal["resign", "timeout"]] = {
    "resign": "resign",
    "resigns": "resign",
    "resigned": "resign",
    "timeout": "timeout",
}


class Vocabulary:
    def __init__(self, game: GameName) -> None:
        self.game = game
        self._notation = knucklebones if game == "knucklebones" else highdice

    def is_term(self, word: str) -> bool:
        return word.isdigit() or word in FORFEITS or bool(self._notation.is_term(word))

    def holds_move(self, words: Sequence[str]) -> bool:
        """Whether a move could stand anywhere among the words."""
        return any(word in FORFEITS for word in words) or bool(self._notation.holds_move(words))

    def might_be_moves(self, words: Sequence[str]) -> bool:
        """Whether the words as a whole could be meant as moves, mistyped or not."""
        forfeit = 0 < len(words) <= 2 and words[0] in FORFEITS
        return forfeit or bool(self._notation.might_be_moves(words))
