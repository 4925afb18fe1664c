"""Find Knucklebones decisions with one clear answer, in games between bots."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from dicearena.knucklebones.engine import analyse, pairs, search
from dicearena.knucklebones.engine.network import Network
from dicearena.knucklebones.notation import write_position
from dicearena.knucklebones.rules import Move
from dicearena.knucklebones.selfplay import play_game
from dicearena.puzzles.mining import difficulty, traits
from dicearena.puzzles.pool import LEAD, Puzzle, Theme

_PLAYERS = ("easy", "medium", "medium", "hard")
"""None of them reads the solved table."""
_SAFE_LEAD = LEAD + 0.001
"""So that the lead survives rounding to thousandths."""


@dataclass(frozen=True, slots=True)
class Candidate:
    """A decision that looks like a puzzle at the network's first glance."""

    played: Move
    game: int
    best: int
    chance: float
    """The mover's equity after the best column."""
    difficulty: int
    stage: traits.Stage
    greed_fails: bool
    themes: tuple[Theme, ...]


def candidates(seed: int, games: int, network: Network) -> Iterator[Candidate]:
    """No position comes twice, with whatever die, order of columns or order of dice in them."""
    rng = random.Random(f"puzzles {seed}")
    seen: set[tuple[int, ...]] = set()
    for game in range(games):
        moves = play_game(rng.choices(_PLAYERS, k=2), rng.getrandbits(64))
        positions = np.array([pairs.encode(move.before) for move in moves])
        after, legal = pairs.place(positions, np.array([move.die for move in moves]))
        chances = np.full(legal.shape, -1.0)
        chances[legal] = search.after_move(network, after[legal], 0)
        for index, move in enumerate(moves):
            columns = chances[index, legal[index]].tolist()
            position = positions[index]
            key = min(tuple(sorted(side.tolist())) for side in (position, pairs.MIRRORED[position]))
            if _lead(columns) < _SAFE_LEAD or key in seen:
                continue
            seen.add(key)
            ranked = _ranked(move, columns)
            yield Candidate(
                played=move,
                game=game,
                best=ranked[0].column,
                chance=max(columns),
                difficulty=difficulty.of_columns(
                    after[index, legal[index]], columns.index(max(columns))
                ),
                stage=traits.stage(move.before),
                greed_fails=traits.greed_fails(ranked, ranked[0]),
                themes=traits.themes(ranked),
            )


def confirm(candidate: Candidate, network: Network) -> Puzzle | None:
    """The puzzle, if its answer leads both in the solved table and in the engine that ships.

    The engine explains it to players who have no table, so the two must agree.
    """
    state, die = candidate.played.before, candidate.played.die
    after, legal = pairs.place(pairs.encode(state), np.array(die))
    estimates = search.after_move(network, after[legal], search.affordable_depth(state)).tolist()
    analysis = analyse(state, die)
    for chances in (estimates, [each for each in analysis.columns if each is not None]):
        ranked = _ranked(candidate.played, chances)
        if (
            _lead(chances) < _SAFE_LEAD
            or ranked[0].column != candidate.best
            or traits.themes(ranked) != candidate.themes
        ):
            return None
    return Puzzle(
        write_position(state), die, analysis.columns, candidate.difficulty, candidate.themes
    )


def _lead(chances: Sequence[float]) -> float:
    """By how much the best open column leads the next. 0 if there is no choice."""
    ranked = sorted(chances, reverse=True)
    return ranked[0] - ranked[1] if len(ranked) > 1 else 0


def _ranked(played: Move, chances: Sequence[float]) -> list[Move]:
    """The legal moves, best first, given a chance for each."""
    by_column = dict(zip(played.before.legal, chances, strict=True))
    columns = sorted(by_column, key=lambda column: -by_column[column])
    return [played.before.place(played.die, column) for column in columns]
