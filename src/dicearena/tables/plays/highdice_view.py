"""The scoring side of High Dice as it is shown, alike for a simulated table and a real one."""

from dicearena.highdice.events import FallenDie
from dicearena.highdice.rules import POINTS, Face, Hand, State
from dicearena.tables.plays.protocol import by_seat
from dicearena.tables.views import AreaView, Entry, FallenView, HandView, HighDiceView, Outcome

# No two entries are worth the same, so the points tell the face and whether it was doubled.
_ENTRIES = {
    points: Entry(face, points, doubled)
    for face in POINTS
    for doubled in (False, True)
    for points in Hand(plus=doubled).take(face)[0].line
}


def highdice_view(
    state: State,
    first: int | None,
    fallen: tuple[FallenDie, ...],
    moves: int,
    area: AreaView | None = None,
) -> HighDiceView:
    hands = by_seat(state.hands, first)
    hand = state.hands[state.turn]
    return HighDiceView(
        hands=(_hand_view(hands[0]), _hand_view(hands[1])),
        on_area=state.on_area,
        fallen=tuple(FallenView(die.id, die.face, _outcome(hand, die.face)) for die in fallen),
        gamble=tuple(_outcome(hand, face) for face in Face) if fallen else (),
        passing=state.passing,
        moves=moves,
        area=area,
    )


def _hand_view(hand: Hand) -> HandView:
    return HandView(tuple(_ENTRIES[points] for points in hand.line), hand.plus, hand.heart)


def _outcome(hand: Hand, face: Face) -> Outcome:
    after, effect = hand.take(face)
    return Outcome(face, effect, sum(after.line) - sum(hand.line))
