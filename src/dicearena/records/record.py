"""A game as its players, its moves and how it ended."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import ClassVar, Literal

from dicearena.errors import NotationError, RecordError, quoted
from dicearena.highdice import rules as highdice
from dicearena.knucklebones import rules as knucklebones
from dicearena.language import mark, t
from dicearena.outcome import Forfeit
from dicearena.sides import Player, other

GameName = Literal["knucklebones", "highdice"]
TITLES: dict[GameName, str] = {"knucklebones": mark("Knucklebones"), "highdice": mark("High Dice")}
DEFAULT_PLAYERS = (mark("Player 1"), mark("Player 2"))
"""A record holds these in English, whatever the language in which they are shown."""
YOU = "You"
"""A player of this name is addressed, in any language, so that no sentence reads "You wins"."""


def read_game_name(text: str) -> GameName:
    """The game that `text` names, in any case and with or without a space in `High Dice`."""
    wanted = "".join(text.lower().replace("-", " ").replace("_", " ").split())
    for name in TITLES:
        if name == wanted:
            return name
    # Translators: 'knucklebones' and 'highdice' are typed, and stay in English.
    message = t("unknown game {text}: the games are knucklebones and highdice", text=quoted(text))
    raise NotationError(message, code="unknown_game")


def second_game_error(line: int) -> RecordError:
    message = t("a second game begins here: a record holds one game, so put each in its own file")
    return RecordError(message, line, code="second_game")


@dataclass(frozen=True, kw_only=True)
class _Record:
    players: tuple[str, str] = DEFAULT_PLAYERS
    forfeit: Forfeit | None = None
    headers: Mapping[str, str] = field(default_factory=dict, hash=False)
    """Every header but `game`, `players` and `rules`, by its name in lower case."""
    move_lines: tuple[int, ...] = field(default=(), compare=False, repr=False)
    """For a record that was read, the line of each move."""

    @property
    def state(self) -> knucklebones.State | highdice.State:
        """The position after the last move."""
        raise NotImplementedError

    @property
    def scores(self) -> tuple[int, int]:
        return self.state.scores

    @property
    def over(self) -> bool:
        return self.forfeit is not None or self.state.over

    @property
    def winner(self) -> Player | None:
        """None for a draw, and for a game that is not finished."""
        return other(self.forfeit.loser) if self.forfeit else self.state.winner


@dataclass(frozen=True)
class KnucklebonesRecord(_Record):
    game: ClassVar[Literal["knucklebones"]] = "knucklebones"
    moves: tuple[knucklebones.Move, ...] = ()

    @property
    def state(self) -> knucklebones.State:
        return self.moves[-1].after if self.moves else knucklebones.State()


@dataclass(frozen=True)
class HighDiceRecord(_Record):
    game: ClassVar[Literal["highdice"]] = "highdice"
    moves: tuple[highdice.Move, ...] = ()
    house_rules: frozenset[highdice.HouseRule] = frozenset()

    @property
    def state(self) -> highdice.State:
        return self.moves[-1].after if self.moves else highdice.State(house_rules=self.house_rules)


Record = KnucklebonesRecord | HighDiceRecord
