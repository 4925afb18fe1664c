"""A match: many games between the same two bots, who start in turn."""

import math
import pickle
import random
from collections import Counter, deque
from collections.abc import Callable, Generator, Mapping, Sequence
from contextlib import closing
from dataclasses import dataclass
from typing import Any, NamedTuple

from dicearena.cores import prepare_worker
from dicearena.errors import DiceArenaError, quoted
from dicearena.knucklebones import bots as knucklebones_bots
from dicearena.knucklebones import selfplay as knucklebones
from dicearena.records import GameName, HighDiceRecord, KnucklebonesRecord, Record
from dicearena.records.record import read_game_name

Contestant = str | Callable[..., Any]
"""A level's name, a rival's id, or a function shaped as the game's `bots.Bot`."""

_Z = 1.96
_GAMES_PER_JOB: Mapping[GameName, int] = {"knucklebones": 100, "highdice": 1}


class MatchGame(NamedTuple):
    """One finished game of a match."""

    number: int
    """Counted from 0."""
    record: Record
    player: int
    """Which of the record's players the first bot is."""

    @property
    def score(self) -> float:
        """The first bot's 1, 0.5 or 0."""
        winner = self.record.winner
        return 0.5 if winner is None else float(winner == self.player)


@dataclass(frozen=True, slots=True)
class MatchResult:
    """How the first bot did."""

    wins: int
    draws: int
    losses: int

    @property
    def games(self) -> int:
        return self.wins + self.draws + self.losses

    @property
    def score(self) -> float:
        """Its share of the games, a draw counting half."""
        return (self.wins + self.draws / 2) / self.games

    @property
    def low(self) -> float:
        """The bottom of the score's 95% interval, by Wilson's method."""
        return _wilson_bottom(self.score, self.games)

    @property
    def high(self) -> float:
        """The top of that interval."""
        return 1 - _wilson_bottom(1 - self.score, self.games)


def play_match(
    game: str,
    first: Contestant,
    second: Contestant,
    *,
    games: int,
    seed: int = 0,
    processes: int = 1,
    on_game: Callable[[MatchGame], object] | None = None,
) -> MatchResult:
    """Play `games` games of `knucklebones` or `highdice`, and call `on_game` with each in order.

    The same seed gives the same games, however many processes play them. More than one are
    spawned, so a script needs `if __name__ == "__main__":` and bots at the top level of a module.

    >>> def leftmost(state, die, rng):
    ...     return state.legal[0]
    >>> play_match("knucklebones", leftmost, "medium", games=200).high < 0.5
    True
    """
    match = _Match(check_match(game, first, second, games), (first, second), seed)
    scores: Counter[float] = Counter()
    with closing(_games(match, games, processes)) as played:
        for finished in played:
            scores[finished.score] += 1
            if on_game:
                on_game(finished)
    return MatchResult(scores[1], scores[0.5], scores[0])


def check_match(game: str, first: Contestant, second: Contestant, games: int) -> GameName:
    """The game's proper name, if such a match can be played."""
    name = read_game_name(game)
    if name == "knucklebones":
        levels = list(knucklebones_bots.BOTS)
    else:
        from dicearena.highdice.bots import BOTS

        levels = list(BOTS)
    for bot in (first, second):
        if not callable(bot) and bot not in levels:
            raise DiceArenaError(
                f"no bot is called {quoted(str(bot))}: choose {', '.join(levels)}",
                code="unknown_bot",
            )
    if games < 1:
        raise DiceArenaError(f"a match needs at least one game, not {games}", code="no_games")
    return name


def bot_names(bots: Sequence[Contestant]) -> tuple[str, str]:
    """The names in a match's records, numbered if they are the same."""
    first, second = (b if isinstance(b, str) else getattr(b, "__name__", "bot") for b in bots)
    return (f"{first} 1", f"{second} 2") if first == second else (first, second)


@dataclass(frozen=True)
class _Match:
    game: GameName
    bots: tuple[Contestant, Contestant]
    seed: int

    def play(self, number: int) -> MatchGame:
        seed = random.Random(f"match {self.seed} game {number}").getrandbits(64)
        starter, names = number % 2, bot_names(self.bots)
        if self.game == "knucklebones":
            moves = knucklebones.play_game([self.bots[starter], self.bots[1 - starter]], seed)
            players = names[starter], names[1 - starter]
            return MatchGame(number, KnucklebonesRecord(moves, players=players), starter)

        from dicearena.highdice.selfplay import play_game

        game = play_game(self.bots, seed, turn=starter)
        first = game.first or 0
        players = names[first], names[1 - first]
        return MatchGame(number, HighDiceRecord(game.moves, players=players), first)

    def play_all(self, numbers: range) -> list[MatchGame]:
        return [self.play(number) for number in numbers]


def _games(match: _Match, games: int, processes: int) -> Generator[MatchGame, None, None]:
    size = _GAMES_PER_JOB[match.game]
    starts = range(0, games, size)
    if (processes := min(processes, len(starts))) <= 1:
        yield from map(match.play, range(games))
        return

    from concurrent.futures import Future, ProcessPoolExecutor
    from concurrent.futures.process import BrokenProcessPool
    from multiprocessing import get_context

    try:
        pickle.dumps(match)
    except (pickle.PicklingError, AttributeError, TypeError) as error:
        raise DiceArenaError(
            "to play in several processes, a bot must be defined at the top level of a module",
            code="bot_not_importable",
        ) from error
    pool = ProcessPoolExecutor(processes, get_context("spawn"), prepare_worker)
    pending: deque[Future[list[MatchGame]]] = deque()
    try:
        for start in starts:
            pending.append(pool.submit(match.play_all, range(start, min(start + size, games))))
            while len(pending) > (0 if start == starts[-1] else 4 * processes):
                yield from pending.popleft().result()
    except BrokenProcessPool as error:
        raise DiceArenaError(
            "a process that was playing the match ended early", code="match_interrupted"
        ) from error
    finally:
        pool.shutdown(cancel_futures=True)


def _wilson_bottom(score: float, games: int) -> float:
    spread = _Z * math.sqrt(score * (1 - score) / games + (_Z / games) ** 2 / 4)
    return min(score, max(0.0, (score + _Z**2 / games / 2 - spread) / (1 + _Z**2 / games)))
