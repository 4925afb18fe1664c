"""The balance of High Dice and the ladder of its bots, with 95% intervals.

Run: python -m benchmarks.highdice_balance [--workers N] [--share 0.1] [--without master]
"""

import argparse
import math
import random
import statistics
import time
from collections import Counter
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, replace
from functools import partial
from multiprocessing import get_context

from dicearena.highdice import aiming
from dicearena.highdice.bots import Bot, Choice, choose
from dicearena.highdice.events import Aim
from dicearena.highdice.game import Game
from dicearena.highdice.rules import Flick
from dicearena.highdice.selfplay import play_game
from dicearena.sides import SEATS, seat_of

PAIRINGS = (
    ("medium", "medium", 200),
    ("medium", "blaster", 200),
    ("medium", "keeper", 200),
    ("medium", "gambler", 200),
    ("easy", "random", 200),
    ("medium", "easy", 200),
    ("hard", "medium", 200),
    ("master", "hard", 60),
    ("master", "master", 60),
)
Z = 1.96


def level(name: str, game: Game, rng: random.Random) -> Aim | Choice:
    return choose(name, game, rng.getrandbits(64))


def blaster(game: Game, rng: random.Random) -> Aim | Choice:
    """Full power at the nearest die, with a perfect hand. It breaks and settles as medium does."""
    if game.fallen or game.breaking:
        return level("medium", game, rng)
    shots = aiming.shots(game, [step / 4 for step in range(-4, 5)])
    return replace(min(shots, key=lambda shot: shot.distance).aim, power=1)


def stubborn(gamble: bool, game: Game, rng: random.Random) -> Aim | Choice:
    """Medium's aim and order of settling, but always the same choice."""
    action = level("medium", game, rng)
    return Choice(action.die, gamble) if isinstance(action, Choice) else action


RIVALS: dict[str, Bot] = {
    "blaster": blaster,
    "keeper": partial(stubborn, False),
    "gambler": partial(stubborn, True),
}


@dataclass(frozen=True)
class Result:
    """One game. Pairs are by seat."""

    score: float
    first_scorer: float
    one_turn: bool
    break_flicks: int
    flicks: tuple[int, ...]
    hits: tuple[int, ...]
    powers: tuple[list[float], list[float]]
    thinking: tuple[list[float], list[float]]
    cpu: float


def play(names: tuple[str, str], seed: int) -> Result:
    bots = [RIVALS.get(name, partial(level, name)) for name in names]
    powers: tuple[list[float], list[float]] = ([], [])
    thinking: tuple[list[float], list[float]] = ([], [])

    def watched(game: Game, rng: random.Random) -> Aim | Choice:
        start = time.process_time()
        action = bots[game.turn](game, rng)
        if isinstance(action, Aim):
            thinking[game.turn].append(time.process_time() - start)
            if not game.breaking:
                powers[game.turn].append(action.power)
        return action

    start = time.process_time()
    game = play_game([watched, watched], seed, turn=seed % 2)
    flicks = [move for move in game.moves if isinstance(move, Flick)]
    seats = [
        [flick for flick in flicks if seat_of(flick.player, game.first) == seat] for seat in SEATS
    ]
    return Result(
        score=0.5 if game.winner is None else game.winner == 0,
        first_scorer=0.5 if game.winner is None else game.winner == game.first,
        one_turn=not all(seats),
        break_flicks=sum(map(len, thinking)) - len(flicks),
        flicks=tuple(map(len, seats)),
        hits=tuple(sum(bool(flick.fallen) for flick in own) for own in seats),
        powers=powers,
        thinking=thinking,
        cpu=time.process_time() - start,
    )


def share(values: Sequence[float]) -> str:
    """A mean of results from 0 to 1, with Wilson's interval."""
    mean, pull = statistics.fmean(values), Z**2 / len(values)
    middle = (mean + pull / 2) / (1 + pull)
    half = math.sqrt(pull * mean * (1 - mean) + pull**2 / 4) / (1 + pull)
    return f"{mean:.3f} ({max(0, middle - half):.3f} to {middle + half:.3f})"


def ratio(tops: Sequence[int], bottoms: Sequence[int]) -> str:
    """A ratio of totals. The interval counts games, since the flicks of a game are related."""
    value = sum(tops) / sum(bottoms)
    errors = [top - value * bottom for top, bottom in zip(tops, bottoms, strict=True)]
    half = Z * math.hypot(*errors) / sum(bottoms)
    return f"{value:.3f} ({value - half:.3f} to {value + half:.3f})"


def median(values: Sequence[int]) -> str:
    ranked = sorted(values)
    rank = max(0, math.floor((len(ranked) - Z * math.sqrt(len(ranked))) / 2) - 1)
    return f"{statistics.median(ranked):g} ({ranked[rank]} to {ranked[-1 - rank]})"


def report(names: tuple[str, str], games: list[Result]) -> None:
    cpu = statistics.fmean(game.cpu for game in games)
    print(f"{names[0]} against {names[1]}: {len(games)} games, {cpu:.2f} s of CPU each")
    if names[0] != names[1]:
        print(f"  score of {names[0]}:", share([game.score for game in games]))
    print("  score of the first scoring flick:", share([game.first_scorer for game in games]))
    print("  over within one turn:", share([game.one_turn for game in games]))
    print("  median flicks:", median([sum(game.flicks) + game.break_flicks for game in games]))
    breaks = sorted(Counter(game.break_flicks for game in games).items())
    print("  flicks to fell the tower:", ", ".join(f"{n} in {times}" for n, times in breaks))
    for name in dict.fromkeys(names):
        seats = [seat for seat in (0, 1) if names[seat] == name]
        hits = [sum(game.hits[seat] for seat in seats) for game in games]
        flicks = [sum(game.flicks[seat] for seat in seats) for game in games]
        powers = [power for game in games for seat in seats for power in game.powers[seat]]
        times = [spent for game in games for seat in seats for spent in game.thinking[seat]]
        low, middle, high = statistics.quantiles(powers)
        print(f"  {name}: flicks that score {ratio(hits, flicks)}")
        print(f"    quartiles of power {low:.2f}, {middle:.2f}, {high:.2f}")
        print(f"    aims in {statistics.fmean(times):.3f} s of CPU, at most {max(times):.2f} s")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--workers", type=int, help="processes (default: one for each core)")
    parser.add_argument("--share", type=float, default=1, help="play this share of the games")
    parser.add_argument("--without", nargs="+", default=[], help="leave out these bots")
    options = parser.parse_args()
    with ProcessPoolExecutor(options.workers, get_context("spawn")) as pool:
        for number, (first, second, games) in enumerate(PAIRINGS):
            if first not in options.without and second not in options.without:
                seeds = range(10_000 * number, 10_000 * number + round(games * options.share))
                report((first, second), list(pool.map(partial(play, (first, second)), seeds)))


if __name__ == "__main__":
    main()
