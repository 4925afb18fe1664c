"""The words of one game's moves, and of the forfeits that end either game."""

import re
from collections.abc import Sequence
from typing import Literal

from dicearena.highdice import notation as highdice
from dicearena.knucklebones import notation as knucklebones
from dicearena.records.record import GameName
from dicearena.records.spelling import is_typo_of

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

    def is_misspelt_move(self, words: Sequence[str]) -> bool:
        """Whether the words are nothing but moves once their typos are corrected.

        >>> bones = Vocabulary("knucklebones")
        >>> bones.is_misspelt_move(["4", "lft"]), bones.is_misspelt_move(["4", "kings"])
        (True, False)
        """
        corrected = []
        for part in re.findall("[0-9]+|[^0-9 ]+", " ".join(words)):
            if not (term := part if self.is_term(part) else self._keyword_meant_by(part)):
                return False
            corrected.append(term)
        return self.might_be_moves(corrected)

    def _keyword_meant_by(self, typed: str) -> str | None:
        for keyword in self._notation.KEYWORDS:
            # Too many words are one letter away from a short one, as `Oct` is from `out`.
            if is_typo_of(typed, keyword) and (len(keyword) > 3 or set(typed) == set(keyword)):
                return str(keyword)
        return None
