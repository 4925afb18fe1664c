"""Plays a game of High Dice between two bots, and counts their flicks and hits."""

import random
import time
from dataclasses import dataclass, replace
from functools import partial

from dicearena.highdice import aiming
from dicearena.highdice.bots import Bot, Choice, choose
from dicearena.highdice.events import Aim
from dicearena.highdice.game import Game
from dicearena.highdice.rules import Flick
from dicearena.highdice.selfplay import play_game
from dicearena.sides import SEATS, seat_of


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
