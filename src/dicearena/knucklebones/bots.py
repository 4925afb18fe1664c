"""The Knucklebones levels and rivals. A bot sees the position and its own roll, and nothing more.

Each one has a character, and its mistakes come from that. Chance only settles what the bot
itself cannot tell apart, and whether a weak one remembers a habit this time.
"""

import random
from collections.abc import Callable, Mapping
from types import MappingProxyType

from dicearena.bots import BuiltInBot, Cost, find_bot
from dicearena.errors import IllegalMoveError
from dicearena.knucklebones.rules import ROWS, Move, State, combo_score
from dicearena.language import mark, t
from dicearena.rivals import Style, as_bots

__all__ = ["LEVELS", "Bot", "choose"]

Bot = Callable[[State, int, random.Random], int]
"""Given a position, the die rolled and a source of chance, a bot returns its column."""

_EASY_SEES_A_PAIR = 0.35
_MEDIUM_SPREADS_OUT = 0.25
_HARD_GREED = 0.015
"""The equity that `hard` would give up for one more point of lead."""
_PIP_SEES_A_PAIR = 0.7
_TRINKET_SEES_A_HIT = 0.35
_SORREL_FEAR = 0.02
"""The equity that Sorrel would give up to have one point fewer in combos that can be hit."""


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
_Taste = Callable[[State, int, random.Random], _Appeal]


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


def _pip(state: State, die: int, rng: random.Random) -> _Appeal:
    sees_pairs = rng.random() < _PIP_SEES_A_PAIR
    return lambda move: (-move.taken, sees_pairs * move.gained)


def _bram(state: State, die: int, rng: random.Random) -> _Appeal:
    board = state.boards[state.turn]
    return lambda move: (move.taken, -move.gained, len(board[move.column]))


def _trinket(state: State, die: int, rng: random.Random) -> _Appeal:
    sees_hits = rng.random() < _TRINKET_SEES_A_HIT
    board = state.boards[state.turn]
    return lambda move: (move.gained, sees_hits * move.taken, -len(board[move.column]))


def _tally(state: State, die: int, rng: random.Random) -> _Appeal:
    return lambda move: (_lead(move),)


def _sorrel(state: State, die: int, rng: random.Random) -> _Appeal:
    from dicearena.knucklebones.engine.analysis import glance

    analysis = glance(state, die)
    return lambda move: (-analysis.lost(move.column) - _SORREL_FEAR * exposed(move),)


def exposed(move: Move) -> int:
    """The points that the mover is left with in combos that the next roll could destroy."""
    if move.after.over:
        return 0
    boards = move.after.boards
    return sum(
        combo_score(value, mine.count(value))
        for mine, facing in zip(boards[move.player], boards[1 - move.player], strict=True)
        for value in set(mine)
        if mine.count(value) > 1 and len(facing) < ROWS
    )


def _lead(move: Move) -> int:
    scores = move.after.scores
    return scores[move.player] - scores[1 - move.player]


_LEVEL_BOTS: Mapping[str, BuiltInBot[_Taste]] = {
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
    {level: bot.description for level, bot in _LEVEL_BOTS.items()}
)
"""Each level, in the order to offer them, with a line for players on how it plays."""

STYLES: Mapping[str, Style[_Taste]] = {
    "pip": Style(
        _pip,
        Cost.INSTANT,
        mark("Never destroys your dice if it can be helped, and dozes through some pairs."),
        mark("Stack matching dice in one column: two 3s score 12, and three score 27."),
    ),
    "bram": Style(
        _bram,
        Cost.INSTANT,
        mark("Destroys whatever he can, even a lone 1, and scorns to build a pair."),
        mark("Once a column is full, it can destroy nothing: build your combos across from it."),
    ),
    "trinket": Style(
        _trinket,
        Cost.INSTANT,
        mark("Stacks every combo she can, and never gives one up to defend against yours."),
        mark("Keep room in the column that faces a big combo, and one die can destroy it all."),
    ),
    "tally": Style(
        _tally,
        Cost.INSTANT,
        mark("Grabs the most points he can right now, and never looks ahead."),
        mark("Look ahead: a few points now can cost you the room that you need to hit back."),
    ),
    "sorrel": Style(
        _sorrel,
        Cost.ENGINE,
        mark("Reads the board well, but shies from any combo that you could destroy."),
        mark("A risk is often worth taking: each roll has just one chance in six to hit a combo."),
    ),
    "vesper": Style(
        _master,
        Cost.ENGINE,
        mark("Knows her chance to win after every move. To beat her, you need luck too."),
        mark("Even the best play loses often, so judge your moves and not the result."),
    ),
}
BOTS: Mapping[str, BuiltInBot[_Taste]] = {**_LEVEL_BOTS, **as_bots(STYLES)}
