"""What a table asks of a game."""

from __future__ import annotations

from typing import TYPE_CHECKING, Protocol

from dicearena.errors import IllegalMoveError
from dicearena.highdice import rules as highdice
from dicearena.knucklebones import rules as knucklebones
from dicearena.language import t
from dicearena.records import Record
from dicearena.sides import Seat
from dicearena.tables.actions import EnterFlick, EnterGamble, EnterPlace, Legal, Move
from dicearena.tables.chance import Chance
from dicearena.tables.events import PlayEvent
from dicearena.tables.views import Boards, Ending, Lesson

if TYPE_CHECKING:
    from dicearena.highdice.coach import HighDiceAdvice
    from dicearena.knucklebones.coach import KnucklebonesAdvice

    Advice = KnucklebonesAdvice | HighDiceAdvice


class Play(Protocol):
    """An immutable game in progress."""

    @property
    def first(self) -> Seat | None:
        """The seat that is player 0 of the record, once that is decided."""

    @property
    def state(self) -> knucklebones.State | highdice.State:
        """The position, by player and not by seat."""

    @property
    def over(self) -> bool:
        """Whether the rules have ended the game."""

    @property
    def turn(self) -> Seat:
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

    def view(self) -> Boards: ...

    def ending(self) -> Ending:
        """How the rules ended the game, once they have."""

    def lesson(self) -> Lesson | None:
        """What a tutorial says now."""

    @property
    def has_choice(self) -> bool:
        """Whether the seat on turn has a choice on which the coach can advise."""

    def advice(self) -> Advice: ...


def out_of_place(move: Move, play: Play) -> IllegalMoveError:
    if isinstance(move, EnterPlace | EnterFlick | EnterGamble) and not any(
        legal.type.startswith("enter_") for legal in play.legal()
    ):
        message = t("this table rolls its own dice, and takes none from a client")
        return IllegalMoveError(message, code="dice_not_taken")
    choices = ", ".join(dict.fromkeys(legal.type for legal in play.legal()))
    message = t(
        "'{action}' is not open now: the choice is {choices}", action=move.type, choices=choices
    )
    return IllegalMoveError(message, code="action_not_open")
