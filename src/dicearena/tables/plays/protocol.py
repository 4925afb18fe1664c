"""What a table asks of a game."""

from __future__ import annotations

from typing import Protocol, TypeVar

from dicearena.errors import IllegalMoveError
from dicearena.highdice import rules as highdice
from dicearena.knucklebones import rules as knucklebones
from dicearena.records import Record
from dicearena.tables.actions import Legal, Move
from dicearena.tables.chance import Chance
from dicearena.tables.events import PlayEvent
from dicearena.tables.views import HighDiceView, KnucklebonesView

_T = TypeVar("_T")


class Play(Protocol):
    """An immutable game in progress."""

    @property
    def first(self) -> int | None:
        """The seat that is player 0 of the record, once that is decided."""

    @property
    def state(self) -> knucklebones.State | highdice.State:
        """The position, by player and not by seat."""

    @property
    def turn(self) -> int:
        """The seat on turn."""

    @property
    def draws(self) -> int:
        """How many rolls or gambles have been drawn."""

    def apply(self, event: PlayEvent) -> Play: ...

    def legal(self) -> tuple[Legal, ...]: ...

    def answer(self, move: Move, chance: Chance, counter: int) -> PlayEvent:
        """What comes of the move of the seat on turn, or IllegalMoveError.

        `counter` differs from move to move, for seeds.
        """

    def follow(self, chance: Chance, counter: int) -> PlayEvent | None:
        """What happens next with no action needed, such as a roll."""

    def bot_move(self, level: str, seed: int) -> Move: ...

    def record(self) -> Record:
        """The moves so far, with neither names nor headers."""

    def view(self) -> KnucklebonesView | HighDiceView: ...


def by_seat(by_player: tuple[_T, _T], first: int | None) -> tuple[_T, _T]:
    """Put a pair in the order of the seats. Applied to such a pair, it gives the players' order."""
    return (by_player[1], by_player[0]) if first else by_player


def out_of_place(move: Move, play: Play) -> IllegalMoveError:
    if move.type.startswith("enter_") and not any(
        legal.type.startswith("enter_") for legal in play.legal()
    ):
        return IllegalMoveError("this table rolls its own dice, and takes none from a client")
    open_now = " or ".join(dict.fromkeys(legal.type for legal in play.legal()))
    return IllegalMoveError(f"'{move.type}' is not open now: the choice is {open_now}")
