"""The Knucklebones half of the guide. The judge is the engine as it ships, with no table."""

import random
from collections.abc import Callable
from functools import lru_cache
from statistics import fmean
from typing import NamedTuple

from dicearena.knucklebones import engine
from dicearena.knucklebones.bots import Bot
from dicearena.knucklebones.notation import write_position
from dicearena.knucklebones.rules import Move, State
from dicearena.matches import MatchGame, MatchResult, play_match
from tests.support.engine import moves_of, no_table
from tests.support.guide import knucklebones_advice as advice
from tests.support.guide.knucklebones_advice import THUMBS, TIPS, Advice

GAMES = 2000
SAME = 0.0005
"""Columns this close are as good as each other."""
SMALL = 0.01
BIG = 0.1

analyse = lru_cache(maxsize=100_000)(engine.analyse)


class Trial(NamedTuple):
    """A bot's match against the master."""

    result: MatchResult
    games: list[MatchGame]

    @property
    def cost(self) -> float:
        """The chance to win that the bot gave up, a game."""
        return fmean(sum(map(_lost, moves_of(game)[game.player :: 2])) for game in self.games)


def figures(seed: int, games: int = GAMES) -> dict[str, object]:
    with no_table():
        best_play = _trial(_obeying(list, _best), games, seed)
        choices = [
            _options(move.before, move.die)
            for game in best_play.games
            for move in moves_of(game)
            if len(move.before.legal) > 1
        ]
        found = {
            "seed": seed,
            "games": games,
            "high": advice.HIGH,
            "earlyDice": advice.EARLY_DICE,
            "lateDice": advice.LATE_DICE,
            "luck": _luck(choices, games, seed),
            "tips": {name: _tip(name, choices, games, seed) for name in TIPS},
            "thumbs": {name: _thumb(rules, games, seed) for name, rules in THUMBS.items()},
            "thumbFailure": _failure(THUMBS["hitSpreadMatch"], choices),
        }
    analyse.cache_clear()
    return {name: _rounded(value) for name, value in found.items()}


def _luck(choices: list[list[Move]], games: int, seed: int) -> dict[str, object]:
    stakes = [max(map(_lost, moves)) for moves in choices]
    careless = _trial("random", games, seed)
    return {
        "first": engine.equity(State()),
        "upsets": careless.result.wins / games,
        "score": careless.result.score,
        "cost": careless.cost,
        "small": SMALL,
        "big": BIG,
        "smallShare": fmean(stake < SMALL for stake in stakes),
        "bigChoices": sum(stake > BIG for stake in stakes) / games / 2,
        "failure": _failure(lambda moves: [max(moves, key=_lost)], choices),
    }


def _tip(tip: str, choices: list[list[Move]], games: int, seed: int) -> dict[str, object]:
    parts = TIPS[tip]
    return {
        "parts": {name: _agreement(part, choices) for name, part in parts.items()},
        "cost": _trial(_obeying(parts["whole"], _best), games // 2, seed).cost,
        "failure": _failure(advice.SHOWN_FAILING.get(tip, parts["whole"]), choices),
    }


def _agreement(piece: Advice, choices: list[list[Move]]) -> dict[str, float]:
    """Where the advice applies: how often it is right, and how often a guess would be."""
    cases = _applying(piece, choices)
    costs = [min(map(_lost, obeying)) for _, obeying in cases] or [0]
    return {
        "cases": len(cases),
        "agrees": fmean(cost < SAME for cost in costs),
        "guess": fmean([len(obeying) / len(moves) for moves, obeying in cases] or [0]),
        "cost": fmean(costs),
    }


def _failure(piece: Advice, choices: list[list[Move]]) -> dict[str, object]:
    """The plainest position in which the advice is wrong: a large loss with few dice to read."""

    def plainness(move: Move) -> float:
        dice = sum(len(column) for board in move.before.boards for column in board)
        return _lost(move) / (dice + 3) ** 2

    move = max((_best(obeying) for _, obeying in _applying(piece, choices)), key=plainness)
    return example(move)


def example(move: Move) -> dict[str, object]:
    """What the guide's diagram shows of a move: the position, and each column's figures."""
    analysis = analyse(move.before, move.die)
    moves = {option.column: option for option in _options(move.before, move.die)}
    columns = [moves.get(column) for column in range(len(analysis.columns))]
    return {
        "position": write_position(move.before),
        "die": move.die,
        "chances": analysis.columns,
        "gained": [option.gained if option else None for option in columns],
        "taken": [option.taken if option else None for option in columns],
        "advised": move.column,
        "best": analysis.best,
    }


def _thumb(rules: Advice, games: int, seed: int) -> dict[str, float]:
    trial = _trial(_obeying(rules, None), games, seed)
    result = trial.result
    return {"score": result.score, "low": result.low, "high": result.high, "cost": trial.cost}


def _obeying(piece: Advice, otherwise: Callable[[list[Move]], Move] | None) -> Bot:
    """A bot that follows the advice. `otherwise` settles what that leaves open, or chance does."""

    def bot(state: State, die: int, rng: random.Random) -> int:
        moves = _options(state, die)
        return (otherwise or rng.choice)(piece(moves) or moves).column

    return bot


def _trial(bot: Bot | str, games: int, seed: int) -> Trial:
    played: list[MatchGame] = []
    result = play_match(
        "knucklebones", bot, "master", games=games, seed=seed, on_game=played.append
    )
    return Trial(result, played)


def _applying(piece: Advice, choices: list[list[Move]]) -> list[tuple[list[Move], list[Move]]]:
    cases = ((moves, piece(moves)) for moves in choices)
    return [(moves, obeying) for moves, obeying in cases if 0 < len(obeying) < len(moves)]


def _options(state: State, die: int) -> list[Move]:
    return [state.place(die, column) for column in state.legal]


def _best(moves: list[Move]) -> Move:
    return moves[0] if len(moves) == 1 else min(moves, key=_lost)


def _lost(move: Move) -> float:
    return analyse(move.before, move.die).lost(move.column)


def _rounded(value: object) -> object:
    if isinstance(value, dict):
        return {key: _rounded(item) for key, item in value.items()}
    if isinstance(value, tuple):
        return [_rounded(item) for item in value]
    return round(value, 4) if isinstance(value, float) else value
