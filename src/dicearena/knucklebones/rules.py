"""The rules of Knucklebones. States are immutable, and dice come in as arguments."""

from __future__ import annotations

from functools import cache
from typing import NamedTuple

from dicearena.errors import IllegalMoveError
from dicearena.language import t
from dicearena.outcome import leader
from dicearena.sides import PLAYERS, Player

FACES = (1, 2, 3, 4, 5, 6)
COLUMNS = (0, 1, 2)
COLUMN_NAMES = "abc"
ROWS = 3
_CELLS = ROWS * len(COLUMNS)

Column = tuple[int, ...]
"""Dice from the centre line outwards."""
Board = tuple[Column, ...]
"""Three columns. Column i faces the opponent's column i."""

EMPTY_BOARD: Board = ((), (), ())


def combo_score(value: int, count: int) -> int:
    """What `count` dice of one value score in one column.

    >>> combo_score(4, 2)
    16
    """
    return value * count * count


@cache
def column_score(column: Column) -> int:
    """The points of one column.

    >>> column_score((4, 1, 4))
    17
    """
    return sum(combo_score(value, column.count(value)) for value in set(column))


def board_score(board: Board) -> int:
    return sum(map(column_score, board))


def is_full(board: Board) -> bool:
    return len(board[0] + board[1] + board[2]) == _CELLS


class State(NamedTuple):
    """A position between two turns. `State()` is the start of a game.

    >>> State().place(4, 0).after.place(4, 0).destroyed
    1
    """

    boards: tuple[Board, Board] = (EMPTY_BOARD, EMPTY_BOARD)
    turn: Player = PLAYERS[0]

    @property
    def over(self) -> bool:
        return is_full(self.boards[0]) or is_full(self.boards[1])

    @property
    def scores(self) -> tuple[int, int]:
        return board_score(self.boards[0]), board_score(self.boards[1])

    @property
    def winner(self) -> Player | None:
        """None for a draw, and while the game goes on."""
        return leader(self.scores) if self.over else None

    @property
    def legal(self) -> tuple[int, ...]:
        """The columns open to the player on turn; none once the game is over."""
        if self.over:
            return ()
        board = self.boards[self.turn]
        return tuple([column for column in COLUMNS if len(board[column]) < ROWS])

    def place(self, die: int, column: int) -> Move:
        """Put the rolled `die` in a column of the player on turn, or raise IllegalMoveError."""
        if die not in FACES:
            raise IllegalMoveError(t("a die shows 1 to 6, not {die}", die=die), code="bad_die")
        if column not in COLUMNS:
            raise IllegalMoveError(
                t("the columns are 0, 1 and 2, not {column}", column=column), code="bad_column"
            )
        if self.over:
            raise IllegalMoveError(t("the game is already over"), code="game_over")
        turn = self.turn
        mine, theirs = self.boards[turn], self.boards[1 - turn]
        if len(mine[column]) == ROWS:
            raise IllegalMoveError(
                t("column {column} is full", column=COLUMN_NAMES[column]), code="column_full"
            )
        mine = _with_column(mine, column, (*mine[column], die))
        if destroyed := theirs[column].count(die):
            survivors = tuple([other for other in theirs[column] if other != die])
            theirs = _with_column(theirs, column, survivors)
        after = State((theirs, mine) if turn else (mine, theirs), PLAYERS[1 - turn])
        return Move(self, die, column, destroyed, after)


class Move(NamedTuple):
    """One die put down, and how many of the opponent's it destroyed."""

    before: State
    die: int
    column: int
    destroyed: int
    after: State

    @property
    def player(self) -> Player:
        return self.before.turn

    @property
    def gained(self) -> int:
        """The points that the mover won."""
        return self._change(self.before.turn)

    @property
    def taken(self) -> int:
        """The points that the opponent lost."""
        return -self._change(1 - self.before.turn)

    def _change(self, player: int) -> int:
        before, after = self.before.boards[player], self.after.boards[player]
        return column_score(after[self.column]) - column_score(before[self.column])


def _with_column(board: Board, index: int, column: Column) -> Board:
    return (*board[:index], column, *board[index + 1 :])
