"""Many games of Knucklebones at once. A column is a number, and a move is a few table lookups."""

from functools import cache
from itertools import product
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from dicearena.errors import DiceArenaError, IllegalMoveError
from dicearena.knucklebones.rules import (
    COLUMNS,
    EMPTY_BOARD,
    FACES,
    ROWS,
    Column,
    State,
    column_score,
)
from dicearena.sides import Player


class _Tables(NamedTuple):
    columns: list[Column]
    """Every column that there can be. The empty one is number 0."""
    placed: NDArray[np.intp]
    """By column and die less one: the column after its owner's move."""
    hit: NDArray[np.intp]
    """The same, after the opponent's move into the column that faces it."""
    room: NDArray[np.bool_]
    score: NDArray[np.intp]
    counts: NDArray[np.int8]


@cache
def _tables() -> _Tables:
    columns = [dice for size in range(ROWS + 1) for dice in product(FACES, repeat=size)]
    number = {column: place for place, column in enumerate(columns)}
    room = [0 in State(((column, (), ()), EMPTY_BOARD)).legal for column in columns]

    def after(column: Column, die: int, owner: int) -> int:
        board = (column, (), ())
        state = State((EMPTY_BOARD, board) if owner else (board, EMPTY_BOARD))
        return number[state.place(die, 0).after.boards[owner][0]] if 0 in state.legal else 0

    placed, hit = (
        np.array([[after(c, die, owner) for die in FACES] for c in columns]) for owner in (0, 1)
    )
    return _Tables(
        columns,
        placed,
        hit,
        np.array(room),
        np.array([column_score(column) for column in columns]),
        np.array([[column.count(face) for face in FACES] for column in columns], np.int8),
    )


class KnucklebonesBatch:
    """Each step makes one move in each of `games` games, for whichever player is on turn there.

    Observations and actions are those of `knucklebones_v0`, with one row for each game. So the
    players take turns, and each sees their own board first. A game that ends begins again at once.

    >>> batch = KnucklebonesBatch(1000, seed=1)
    >>> observations, rewards, ended = batch.step(batch.action_masks().argmax(axis=1))
    >>> observations.shape
    (1000, 42)
    """

    def __init__(self, games: int, seed: int | None = None) -> None:
        if games < 1:
            raise DiceArenaError(f"a batch needs at least one game, not {games}", code="no_games")
        self._tables = _tables()
        self._rows = np.arange(games)
        self._rng = np.random.default_rng(seed)
        self.reset()

    def reset(self, seed: int | None = None) -> NDArray[np.int8]:
        """Begin every game anew, and give the observations."""
        if seed is not None:
            self._rng = np.random.default_rng(seed)
        self._mine, self._theirs = np.zeros((2, len(self._rows), len(COLUMNS)), np.intp)
        self._turns = np.zeros(len(self._rows), bool)
        return self._roll()

    def action_masks(self) -> NDArray[np.bool_]:
        return self._tables.room[self._mine]

    def step(
        self, actions: ArrayLike
    ) -> tuple[NDArray[np.int8], NDArray[np.float32], NDArray[np.bool_]]:
        """Gives the next observations, the movers' rewards, and which games ended.

        A reward is 1, 0 or -1 at the end, and 0 before. After IllegalMoveError, no game has moved.
        """
        tables, mine, theirs = self._tables, self._mine, self._theirs
        at = self._rows, self._checked(np.asarray(actions))
        mine[at], theirs[at] = (
            tables.placed[mine[at], self._dice],
            tables.hit[theirs[at], self._dice],
        )
        room = tables.room[mine]
        ended, rewards = ~(room[:, 0] | room[:, 1] | room[:, 2]), np.zeros(len(mine), np.float32)
        done = np.flatnonzero(ended)
        lead = tables.score[mine[done]] - tables.score[theirs[done]]
        rewards[done] = np.sign(lead.sum(axis=1))
        mine[done] = theirs[done] = 0
        self._mine, self._theirs, self._turns = theirs, mine, ~(self._turns | ended)
        return self._roll(), rewards, ended

    def position(self, game: int) -> tuple[State, int]:
        """One game as the rules have it, and the die that waits to be placed."""
        mine, theirs = (
            tuple(self._tables.columns[column] for column in board[game])
            for board in (self._mine, self._theirs)
        )
        turn = Player(int(self._turns[game]))
        return State((theirs, mine) if turn else (mine, theirs), turn), FACES[self._dice[game]]

    def _checked(self, actions: NDArray[Any]) -> NDArray[Any]:
        if actions.shape != self._rows.shape or actions.dtype.kind not in "iu":
            message = f"a step takes {len(self._rows)} whole numbers, one for each game"
            raise IllegalMoveError(message, code="bad_step")
        inside = actions.clip(COLUMNS[0], COLUMNS[-1])
        legal = (inside == actions) & self._tables.room[self._mine[self._rows, inside]]
        if not legal.all():
            game = legal.argmin()
            message = f"action {actions[game]} is not in the action mask of game {game}"
            raise IllegalMoveError(message, code="bad_step")
        return actions

    def _roll(self) -> NDArray[np.int8]:
        self._dice = self._rng.integers(len(FACES), size=len(self._rows))
        # The columns of one die follow the empty one, so a die is observed as its own column.
        groups = np.column_stack([self._mine, self._theirs, self._dice + 1])
        return self._tables.counts.take(groups, axis=0).reshape(len(groups), -1)
