"""The chance to win after each column: from the solved table if it is there, else estimated."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from dicearena.errors import IllegalMoveError
from dicearena.knucklebones.engine import pairs, search, tablebase
from dicearena.knucklebones.engine.network import Network
from dicearena.knucklebones.engine.pairs import Equities, Positions
from dicearena.knucklebones.rules import FACES, State
from dicearena.language import t

_DECIMALS = 6


class Analysis(NamedTuple):
    """One decision, as the mover sees it."""

    columns: tuple[float | None, ...]
    """The mover's equity after each column, None where it is full."""
    best: int
    """The first of the best columns."""
    exact: bool
    """Whether the solved table gave the equities."""

    @property
    def equity(self) -> float:
        """The mover's equity with the best column."""
        return max(column for column in self.columns if column is not None)

    def lost(self, column: int) -> float:
        """The equity that `column` gives up beside the best."""
        if column not in range(len(self.columns)) or (equity := self.columns[column]) is None:
            raise IllegalMoveError(f"column {column!r} is not one with room", code="bad_column")
        return self.equity - equity


def analyse(state: State, die: int) -> Analysis:
    """Judge each column for the player on turn, who has rolled `die`.

    >>> from dicearena.knucklebones.notation import read_position
    >>> analyse(read_position("123/456/12:66/33/55"), 5).columns
    (None, None, 0.0)
    """
    if die not in FACES:
        raise IllegalMoveError(t("a die shows 1 to 6, not {die}", die=repr(die)), code="bad_die")
    return _analyses(state, [int(die)])[0]


def analyse_rolls(state: State) -> tuple[Analysis, ...]:
    """The analysis of each die from 1 to 6."""
    return _analyses(state, FACES)


def equity(state: State) -> float:
    """The equity of the player on turn, before the roll. A finished game gives 1, 0.5 or 0."""
    position = pairs.encode(state)
    if state.over:
        return float(pairs.result(position))
    return sum(analysis.equity for analysis in analyse_rolls(state)) / len(FACES)


def glance(state: State, die: int) -> Analysis:
    """The network's first impression: no search and no table, so the same for every user."""
    after, legal = pairs.place(pairs.encode(state), np.array([die]))
    return _as_analyses(legal, search.after_move(_network(), after[legal], 0), exact=False)[0]


def warm_up() -> None:
    """Load what the first analysis would, in about a tenth of a second."""
    analyse(State(), 1)
    _network()


@cache
def _network() -> Network:
    return Network.load()


def _analyses(state: State, dice: Sequence[int]) -> tuple[Analysis, ...]:
    position = pairs.encode(state)
    if state.over:
        raise IllegalMoveError(t("the game is already over"), code="game_over")
    after, legal = pairs.place(position, np.array(dice))
    positions: Positions = after[legal]
    if (equities := tablebase.look_up(positions)) is not None:
        return _as_analyses(legal, equities, exact=True)
    equities = search.after_move(_network(), positions, search.affordable_depth(state))
    return _as_analyses(legal, equities, exact=False)


def _as_analyses(legal: NDArray[np.bool_], equities: Equities, exact: bool) -> tuple[Analysis, ...]:
    rolls = np.full(legal.shape, -1.0)
    rolls[legal] = equities.round(_DECIMALS)
    return tuple(
        Analysis(tuple([None if e < 0 else e for e in roll]), roll.index(max(roll)), exact)
        for roll in rolls.tolist()
    )
