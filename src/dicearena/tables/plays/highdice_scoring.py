"""The scoring side of High Dice, alike for a simulated table and a real one."""

from __future__ import annotations

from typing import TYPE_CHECKING

from dicearena.highdice.events import FallenDie
from dicearena.highdice.rules import POINTS, Face, Hand, State
from dicearena.sides import Seat, by_seat
from dicearena.tables.views import (
    AreaView,
    Boards,
    Ending,
    Entry,
    FallenView,
    HandView,
    HighDiceView,
    Lesson,
    Outcome,
)

if TYPE_CHECKING:
    from dicearena.highdice.coach import HighDiceAdvice

# No two entries are worth the same, so the points tell the face and whether it was doubled.
_ENTRIES = {
    points: Entry(face, points, doubled)
    for face in POINTS
    for doubled in (False, True)
    for points in Hand(plus=doubled).take(face)[0].line
}


class HighDiceScoring:
    """The part of a `Play` that follows from the scoring rules alone."""

    __slots__ = ()

    if TYPE_CHECKING:

        @property
        def state(self) -> State: ...

    @property
    def over(self) -> bool:
        return self.state.over

    def ending(self) -> Ending:
        return Ending("no_dice_left")

    def lesson(self) -> Lesson | None:
        return None

    @property
    def has_choice(self) -> bool:
        return bool(self.state.fallen)

    def advice(self) -> HighDiceAdvice:
        from dicearena.highdice.coach import advise

        return advise(self.state)


def highdice_view(
    state: State,
    first: Seat | None,
    fallen: tuple[FallenDie, ...],
    moves: int,
    area: AreaView | None = None,
) -> Boards:
    hands = by_seat(state.hands, first)
    view = HighDiceView(
        hands=(_hand_view(hands[0]), _hand_view(hands[1])),
        on_area=state.on_area,
        fallen=tuple(FallenView(die.id, die.face, _outcome(state, die.face)) for die in fallen),
        gamble=tuple(_outcome(state, fallen[0].face, face) for face in Face) if fallen else (),
        passing=state.passing,
        moves=moves,
        area=area,
    )
    return Boards(highdice=view)


def _hand_view(hand: Hand) -> HandView:
    return HandView(tuple(_ENTRIES[points] for points in hand.line), hand.plus, hand.heart)


def _outcome(state: State, face: Face, rolled: Face | None = None) -> Outcome:
    move = state.settle(face, rolled)
    keeps_turn = move.after.turn == state.turn and not move.after.passing
    return Outcome(rolled or face, move.effect, move.points, move.after.over, keeps_turn)
