"""Deal the candidates out to the days, and what is left of them to the themes."""

import random
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from itertools import islice, zip_longest

from dicearena.errors import DiceArenaError
from dicearena.knucklebones.rules import COLUMNS
from dicearena.puzzles.mining.positions import Candidate
from dicearena.puzzles.pool import DIFFICULTIES, THEMES, Puzzle

Confirm = Callable[[Candidate], Puzzle | None]
_Found = tuple[Candidate, Puzzle]

_GREED_FAILS_FROM = 4
"""From this difficulty on, grabbing the most points is wrong in each daily puzzle."""
_HOPE = 0.2
"""No daily puzzle is from a game that is all but lost."""
_HAND = 12
"""How many puzzles of one difficulty a day chooses from."""


def deal(
    candidates: Iterable[Candidate], confirm: Confirm, days: int, per_theme: int, rng: random.Random
) -> tuple[tuple[tuple[Puzzle, ...], ...], tuple[Puzzle, ...]]:
    """Each day's puzzles, and up to `per_theme` others for each theme at each difficulty."""
    unused = dict(enumerate(candidates))

    def take(count: int, level: int, fits: Callable[[Candidate], bool]) -> list[_Found]:
        fitting = [key for key, each in unused.items() if each.difficulty == level and fits(each)]
        rng.shuffle(fitting)
        drawn = (unused.pop(key) for key in _stages_in_turn(fitting, unused))
        found = list(islice(((each, p) for each in drawn if (p := confirm(each))), count))
        rng.shuffle(found)
        return found

    by_theme = [
        puzzle
        for theme in THEMES
        for level in DIFFICULTIES
        for _, puzzle in take(per_theme, level, lambda each: theme in each.themes)  # noqa: B023
    ]
    piles = [take(days, level, _suits_a_day) for level in DIFFICULTIES]
    if (enough := min(map(len, piles))) < days:
        raise DiceArenaError(f"these games fill only {enough} of {days} days: play more of them")
    return tuple(_next_day(piles) for _ in range(days)), tuple(by_theme)


def _suits_a_day(candidate: Candidate) -> bool:
    """A guess between two columns is right too often, but late in a game few have three open."""
    return (
        (candidate.greed_fails or candidate.difficulty < _GREED_FAILS_FROM)
        and (len(candidate.played.before.legal) == len(COLUMNS) or candidate.stage == "late")
        and candidate.chance >= _HOPE
    )


def _stages_in_turn(keys: list[int], candidates: dict[int, Candidate]) -> Iterator[int]:
    """One from each stage of the game in turn, for as long as it has any."""
    stages: dict[str, list[int]] = {}
    for key in keys:
        stages.setdefault(candidates[key].stage, []).append(key)
    return (key for row in zip_longest(*stages.values()) for key in row if key is not None)


def _next_day(piles: list[list[_Found]]) -> tuple[Puzzle, ...]:
    """One from each pile, as unlike each other as the top of the piles allows."""
    day: list[_Found] = []
    for pile in reversed(piles):
        chosen = min(pile[:_HAND], key=lambda found: _sameness([*day, found]))
        pile.remove(chosen)
        day.insert(0, chosen)
    return tuple(puzzle for _, puzzle in day)


def _sameness(day: list[_Found]) -> tuple[int, bool, int]:
    """First the games that they come from, then a run of one best column, then the stages."""
    candidates = [candidate for candidate, _ in day]
    return (
        -len({each.game for each in candidates}),
        max(Counter(each.best for each in candidates).values()) > 3,
        -len({each.stage for each in candidates}),
    )
