"""Every Knucklebones level beside the 4-ply baseline. With a solved table, that is the judge.

The bots always play as they do with no table. Times are CPU times.

Run: python -m benchmarks.knucklebones_ladder [--games N]
"""

import argparse
import random
import time
from statistics import fmean

from benchmarks.knucklebones_baseline import baseline
from dicearena.knucklebones.bots import LEVELS, Bot, choose
from dicearena.knucklebones.engine import analyse, warm_up
from dicearena.knucklebones.rules import State
from dicearena.matches import MatchResult, play_match
from tests.support.engine import no_table

SEED = 1


def beginner(state: State, die: int, rng: random.Random) -> int:
    """Stacks matching dice, and has no other idea."""
    board = state.boards[state.turn]
    return max(state.legal, key=lambda column: (board[column].count(die), rng.random()))


def interval(result: MatchResult) -> str:
    return f"{result.score:.3f} ({result.low:.3f}–{result.high:.3f})"


def against_master(bot: Bot | str, games: int) -> tuple[str, ...]:
    """The equity given up a game and a decision, the time a move, and the score."""
    seconds: list[float] = []
    moves: list[tuple[State, int, int]] = []

    def timed(state: State, die: int, rng: random.Random) -> int:
        began = time.process_time()
        column = choose(bot, state, die, rng) if isinstance(bot, str) else bot(state, die, rng)
        seconds.append(time.process_time() - began)
        moves.append((state, die, column))
        return column

    with no_table():
        result = play_match("knucklebones", timed, "master", games=games, seed=SEED)
    lost = [analyse(state, die).lost(column) for state, die, column in moves]
    return (
        f"{sum(lost) / games:.4f}",
        f"{fmean(lost):.6f}",
        f"{1000 * fmean(seconds):.2f}",
        interval(result),
    )


def score(first: Bot | str, second: Bot | str, games: int) -> str:
    with no_table():
        return interval(play_match("knucklebones", first, second, games=games, seed=SEED))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000, help="for each match")
    games = parser.parse_args().games
    warm_up()
    print("| Bot | Lost a game | A move | ms | v. master | v. baseline | v. the level below |")
    below = None
    for level in LEVELS:
        row = [*against_master(level, games), score(level, baseline, games)]
        print("", level, *row, score(level, below, games) if below else "", "", sep=" | ")
        below = level
    print("", "baseline", *against_master(baseline, games), "", "", "", sep=" | ")
    print(f"A beginner who only stacks scores {score(beginner, 'easy', games)} against easy.")


if __name__ == "__main__":
    main()
