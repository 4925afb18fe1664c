"""What the two benchmarks of the rivals share."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise
from statistics import fmean

from dicearena.rivals import RIVALS

RUNGS = [(upper, lower) for lower, upper in pairwise(RIVALS)]
MOST = 0.70
"""A rival scores at most this against the one below."""


def row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def interval(score: float, low: float, high: float) -> str:
    return f"{score:.2f} ({low:.2f}–{high:.2f})"


def verdict(score: float, low: float, high: float) -> str:
    if not 0.5 < score <= MOST:
        return "NO"
    return "yes" if low > 0.5 and high <= MOST else "as estimated"


class Habits:
    """The mean of what each rival did, for each kind of occasion."""

    def __init__(self) -> None:
        self._seen: dict[str, dict[str, list[float]]] = defaultdict(lambda: defaultdict(list))

    def note(self, rival: str, habit: str, value: float) -> None:
        self._seen[habit][rival].append(value)

    def show(self, rivals: Sequence[str] = tuple(RIVALS)) -> None:
        row("Habit (occasions)", *rivals)
        for habit, seen in sorted(self._seen.items()):
            cells = (f"{fmean(seen[r]):.0%} ({len(seen[r])})" if seen[r] else "" for r in rivals)
            row(habit, *cells)
