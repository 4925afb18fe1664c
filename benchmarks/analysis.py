"""The speed and the error of the High Dice odds, and of the reviews of both games.

Times are CPU times of one process. `--whole` also solves whole games from the first flick, to
measure the estimates where nothing else is exact: 1 GB for each pair of skills.

Example: python -m benchmarks.analysis --whole
"""

import argparse
import json
import random
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from statistics import fmean, median
from typing import Any

import numpy as np

from dicearena.highdice.odds import choice_odds, hands
from dicearena.highdice.odds.choices import is_exact
from dicearena.highdice.odds.search import Block, search
from dicearena.highdice.odds.skill import Skill
from dicearena.highdice.rules import DICE, Face, State
from dicearena.records import read_record
from dicearena.reviews import review_record
from dicearena.sides import Player

DATA = Path(__file__).parent.parent / "tests" / "data"
SKILLS: tuple[Skill, ...] = ((0.5, 0.5), (0.8, 0.3))
FACES = list(Face)
_FEWEST_DICE = 7
"""The whole solution is kept down to this many dice on the area."""


def cases(name: str) -> list[dict[str, Any]]:
    return [json.loads(line) for line in (DATA / f"{name}.jsonl").read_text("utf-8").splitlines()]


def seconds(work: Callable[[], object]) -> float:
    start = time.process_time()
    work()
    return time.process_time() - start


def spread(times: Sequence[float]) -> str:
    return f"median {1000 * median(times):.1f} ms, worst {1000 * max(times):.0f} ms"


def errors(found: Sequence[float]) -> str:
    return f"mean {fmean(found):.1e}, worst {max(found):.1e}"


def choice(rng: random.Random, left: int) -> State:
    """A position reached by random faces, with one die to settle and `left` on the area."""
    state = State()
    while True:
        face = rng.choice(FACES)
        state = replace(state, turn=Player(rng.randrange(2))).flick([face]).after
        if state.on_area == left:
            return state
        state = state.keep(face).after


def reference_choices() -> None:
    times, found = [], []
    for case in cases("highdice-choices"):
        state = read_record(case["record"]).state
        assert isinstance(state, State)
        ask = partial(choice_odds, state, state.fallen[0], case["skill"])
        times.append(seconds(ask))
        found.append(max(abs(ask().keep - case["keep"]), abs(ask().gamble - case["gamble"])))
    print(f"{len(times)} reference choices: error {errors(found)}; {spread(times)}")


def odds_times(rng: random.Random) -> None:
    first = choice(rng, DICE - 1)
    cold = seconds(partial(choice_odds, first, first.fallen[0], quick=True))
    print(f"The first estimate under a pair of skills: {1000 * cold:.0f} ms")
    for left in (3, 6, 8, 10, 11, 13):
        states = {state.hands: state for state in (choice(rng, left) for _ in range(12))}.values()
        # Where the quick answer is exact, it is the same search.
        for quick in (False,) if is_exact(choice(rng, left), quick=True) else (False, True):
            asks = [partial(choice_odds, state, state.fallen[0], quick=quick) for state in states]
            times = [seconds(ask) for ask in asks]
            kind = (
                f"{'quick' if quick else 'default'}, {'exact' if asks[-1]().exact else 'estimate'}"
            )
            print(f"{left:2} dice left, {kind}: {spread(times)}")


def estimate_errors(rng: random.Random, skill: Skill) -> None:
    solved = {
        DICE + 1 - len(blocks): blocks
        for blocks in search(State().hands, DICE, DICE, skill)
        if DICE + 1 - len(blocks) >= _FEWEST_DICE
    }
    for quick, fewest, count in ((False, 11, 200), (True, _FEWEST_DICE, 2000)):
        found, costs = [], []
        for _ in range(count):
            state = choice(rng, rng.randrange(fewest, DICE))
            face = state.fallen[0]
            keep = _exact(solved, state.keep(face).after, state.turn)
            gamble = fmean(
                _exact(solved, state.gamble(face, rolled).after, state.turn) for rolled in Face
            )
            odds = choice_odds(state, face, skill, quick=quick)
            found.append(max(abs(odds.keep - keep), abs(odds.gamble - gamble)))
            costs.append(max(keep, gamble) - (gamble if odds.gamble > odds.keep else keep))
        print(
            f"Skills {skill}, {'quick' if quick else 'default'}, {count} choices with {fewest} to "
            f"{DICE - 1} dice left: error {errors(found)}; "
            f"the advice gives up {max(costs):.1e} at worst"
        )


def _exact(solved: dict[int, list[Block]], state: State, player: int) -> float:
    dice = state.on_area
    first, second = (hands.forget(hands.encode(hand, dice), dice)[0] for hand in state.hands)
    value = next(_matches(solved[dice], first, second))[state.turn]
    return float(value if state.turn == player else 1 - value)


def _matches(blocks: list[Block], first: int, second: int) -> Iterator[np.ndarray]:
    for block in blocks:
        for row in np.flatnonzero(block.first == first):
            for column in np.flatnonzero(block.second == second):
                yield block.values[:, row, column]


def reviews() -> None:
    for name, count in (("knucklebones-games", 200), ("highdice-games", 50)):
        games = cases(name)[:count]
        records = [read_record(game["record"]) for game in games]
        exact = review_record(records[0]).exact
        times, done = [], []
        for record in records:
            start = time.process_time()
            done.append(review_record(record))
            times.append(time.process_time() - start)
        print(f"Reviews of {len(games)} {name}{', exact' if exact else ''}: {spread(times)}")
        for key in sorted({"luck", "lost"} & games[0].keys()):
            found = [
                abs(ours - theirs)
                for game, review in zip(games, done, strict=True)
                for ours, theirs in zip(getattr(review, key), game[key], strict=True)
            ]
            print(f"  a player's {key}: error mean {fmean(found):.4f}, worst {max(found):.4f}")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.analysis", description=__doc__)
    parser.add_argument("--whole", action="store_true", help="measure the estimates too")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    reference_choices()
    odds_times(random.Random(options.seed))
    if options.whole:
        for skill in SKILLS:
            estimate_errors(random.Random(options.seed), skill)
    reviews()


if __name__ == "__main__":
    main()
