"""What each player's choices gave up in a game, and the habits behind the faults."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from dicearena.highdice.review import HighDiceMove
from dicearena.judging import TOO_CLOSE
from dicearena.knucklebones.coach import main_reason
from dicearena.knucklebones.facts import BETTER_CHANCES, Topic
from dicearena.knucklebones.rules import Move
from dicearena.sides import PLAYERS, Player

Habit = Literal[
    "missing_combos",
    "missing_hits",
    "destroying_eagerly",
    "stacking_eagerly",
    "not_defending",
    "blocking_yourself",
    "ending_too_soon",
    "ending_too_late",
    "gambling_too_much",
    "gambling_too_little",
    "settling_out_of_order",
]
_BY_TOPIC: dict[Topic, Habit] = {
    "shelter": "not_defending",
    "risk": "not_defending",
    "reopen": "not_defending",
    "room": "blocking_yourself",
    "attack": "blocking_yourself",
}


@dataclass(frozen=True, slots=True)
class HabitCost:
    habit: Habit
    count: int
    lost: float


@dataclass(frozen=True, slots=True)
class Decisions:
    """One player's moves that had an alternative. Flicks are not among them."""

    count: int
    lost: float
    habits: tuple[HabitCost, ...]
    """The costliest first. A choice that was about as good as the best is in none."""


NO_DECISIONS = Decisions(0, 0.0, ())


class Decision(NamedTuple):
    player: Player
    lost: float
    habit: Habit | None


def total_decisions(decisions: Iterable[Decision | None]) -> tuple[Decisions, Decisions]:
    """By player. None stands for a move that was no decision."""
    made = [each for each in decisions if each]
    first, second = (_total([each for each in made if each.player == player]) for player in PLAYERS)
    return first, second


def _total(decisions: Sequence[Decision]) -> Decisions:
    losses: dict[Habit, list[float]] = {}
    for _, lost, habit in decisions:
        if habit:
            losses.setdefault(habit, []).append(lost)
    habits = [HabitCost(habit, len(each), sum(each)) for habit, each in losses.items()]
    habits.sort(key=lambda habit: -habit.lost)
    return Decisions(len(decisions), sum((each.lost for each in decisions), 0.0), tuple(habits))


def knucklebones_decision(move: Move, best: int, lost: float) -> Decision | None:
    """`lost` is what the move gave up beside the column `best`."""
    if len(move.before.legal) < 2:
        return None
    habit = _column_habit(move, move.before.place(move.die, best)) if lost >= TOO_CLOSE else None
    return Decision(move.player, lost, habit)


def _column_habit(move: Move, best: Move) -> Habit | None:
    """By the ending or the points if the two moves differ in those, else by the coach's reason."""
    if move.after.over != best.after.over:
        return "ending_too_soon" if move.after.over else "ending_too_late"
    if move.gained + move.taken > best.gained + best.taken:
        return "destroying_eagerly" if move.taken > best.taken else "stacking_eagerly"
    if best.taken > move.taken:
        return "missing_hits"
    if best.gained > move.gained:
        return "missing_combos"
    _, fact = main_reason(best, move)
    return None if fact == BETTER_CHANCES else _BY_TOPIC.get(fact.topic)


def highdice_decision(move: HighDiceMove) -> Decision | None:
    if move.advice is None:
        return None
    die = next(die for die in move.advice.dice if die.face == move.faces[0])
    lost_by_order = move.advice.chance - max(die.keep, die.gamble)
    habit: Habit | None
    if move.lost < TOO_CLOSE:
        habit = None
    elif lost_by_order > move.lost / 2:
        habit = "settling_out_of_order"
    else:
        habit = "gambling_too_much" if move.kind == "gamble" else "gambling_too_little"
    return Decision(move.player, move.lost, habit)
