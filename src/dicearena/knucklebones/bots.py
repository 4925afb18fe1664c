"""The ladder of Knucklebones bots. A bot sees the position and its own roll, and nothing more.

Each level has a character, and its mistakes come from that. Chance only settles what the bot
itself cannot tell apart, and whether a weak one remembers a habit this time.
"""

import random
from collections.abc import Callable, Mapping
from types import MappingProxyType

from dicearena.bots import BuiltInBot, Cost, find_bot
from dicearena.errors import IllegalMoveError
from dicearena.knucklebones.rules import Move, State
from dicearena.language import mark, t

__all__ = ["LEVELS", "Bot", "choose"]

Bot = Callable[[State, int, random.Random], int]
"""Given a position, the die rolled and a source of chance, a bot returns its column."""

_EASY_SEES_A_PAIR = 0.35
_MEDIUM_SPREADS_OUT = 0.25
_HARD_GREED = 0.015
"""The equity that `hard` would give up for one more point of lead."""


def choose(level: str, state: State, die: int, rng: random.Random) -> int:
    """The column in which the bot of that level puts `die`. All its chance comes from `rng`."""
    taste = find_bot(BOTS, level).choose
    if state.over:
        raise IllegalMoveError(t("the game is already over"), code="game_over")
    moves = [state.place(die, column) for column in state.legal]
    if len(moves) == 1:
        return moves[0].column
    appeal = taste(state, die, rng)
    return max(moves, key=lambda move: (appeal(move), rng.random())).column


_Appeal = Callable[[Move], tuple[float, ...]]
"""How much a bot likes a move: what matters most comes first."""


def _random(state: State, die: int, rng: random.Random) -> _Appeal:
    return lambda move: ()


def _easy(state: State, die: int, rng: random.Random) -> _Appeal:
    sees_pairs = rng.random() < _EASY_SEES_A_PAIR
    return lambda move: (-move.taken, sees_pairs * move.gained)


def _medium(state: State, die: int, rng: random.Random) -> _Appeal:
    spreads_out = rng.random() < _MEDIUM_SPREADS_OUT
    board = state.boards[state.turn]
    return lambda move: (_lead(move), -spreads_out * len(board[move.column]))


def _hard(state: State, die: int, rng: random.Random) -> _Appeal:
    from dicearena.knucklebones.engine.analysis import glance

    analysis = glance(state, die)
    return lambda move: (_HARD_GREED * _lead(move) - analysis.lost(move.column),)


def _master(state: State, die: int, rng: random.Random) -> _Appeal:
    from dicearena.knucklebones.engine import analyse

    analysis = analyse(state, die)
    # In a game that is already decided, it still plays for points.
    return lambda move: (-analysis.lost(move.column), _lead(move))


def _lead(move: Move) -> int:
    scores = move.after.scores
    return scores[move.player] - scores[1 - move.player]


BOTS: Mapping[str, BuiltInBot[Callable[[State, int, random.Random], _Appeal]]] = {
    "random": BuiltInBot(
        mark("Random bot"), mark("Drops each die in any column with room."), _random, Cost.INSTANT
    ),
    "easy": BuiltInBot(
        mark("Easy bot"),
        mark("Hates to destroy your dice, and often overlooks a pair."),
        _easy,
        Cost.INSTANT,
    ),
    "medium": BuiltInBot(
        mark("Medium bot"),
        mark("Grabs the most points it can right now, and never looks ahead."),
        _medium,
        Cost.INSTANT,
    ),
    "hard": BuiltInBot(
        mark("Hard bot"),
        mark("Reads the board well, but a big combo or a big hit still tempts it."),
        _hard,
        Cost.ENGINE,
    ),
    "master": BuiltInBot(
        mark("Master bot"),
        mark("Knows its chance to win after every move. To beat it, you need luck too."),
        _master,
        Cost.ENGINE,
    ),
}
LEVELS: Mapping[str, str] = MappingProxyType(
    {level: bot.description for level, bot in BOTS.items()}
)
"""Each level, in the order to offer them, with a line for players on how it plays."""
