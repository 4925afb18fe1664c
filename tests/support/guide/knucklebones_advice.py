"""Knucklebones advice as code.

A piece of advice is given the moves that a roll allows, and returns those that obey it. It
*applies* when that is some of them but not all.
"""

from collections.abc import Callable

from dicearena.knucklebones.rules import ROWS, Move

Advice = Callable[[list[Move]], list[Move]]

HIGH = 4
EARLY_DICE = 4
"""It is early while neither board has more dice than this."""
LATE_DICE = 7
"""It is late once either board has this many."""


def where(test: Callable[[Move], object]) -> Advice:
    return lambda moves: [move for move in moves if test(move)]


def most(measure: Callable[[Move], int]) -> Advice:
    return lambda moves: [move for move in moves if measure(move) == max(map(measure, moves))]


def when(test: Callable[[Move], object], advice: Advice) -> Advice:
    """Advice for some rolls and positions only."""
    return lambda moves: advice(moves) if test(moves[0]) else moves


def in_turn(*pieces: Advice) -> Advice:
    """Each piece chooses among the moves that the one before has left."""

    def advice(moves: list[Move]) -> list[Move]:
        for piece in pieces:
            moves = piece(moves) or moves
        return moves

    return advice


def _own(move: Move) -> tuple[int, ...]:
    return move.before.boards[move.player][move.column]


def _facing(move: Move) -> int:
    return len(move.before.boards[1 - move.player][move.column])


def _fullest_board(move: Move) -> int:
    return max(sum(map(len, board)) for board in move.before.boards)


def _behind(move: Move) -> bool:
    return move.before.scores[move.player] < move.before.scores[1 - move.player]


def _high(move: Move) -> bool:
    return move.die >= HIGH


def _low(move: Move) -> bool:
    return move.die < HIGH


def _swing(move: Move) -> int:
    return move.gained + move.taken


def _building(advice: Advice) -> Advice:
    """Advice for a roll that can destroy nothing."""
    return lambda moves: moves if any(move.destroyed for move in moves) else advice(moves)


_stack = where(lambda move: move.die in _own(move))
_destroy = where(lambda move: move.destroyed)
_spare_singles = where(lambda move: move.destroyed != 1)
_destroy_combos = when(lambda move: move.die > 1, where(lambda move: move.destroyed > 1))
_spare_ones = when(lambda move: move.die == 1, where(lambda move: move.destroyed < 2))
_build_safely = _building(where(lambda move: _facing(move) >= ROWS - 1))
_behind_full = _building(where(lambda move: _facing(move) == ROWS))
_never_reopen = where(lambda move: _facing(move) < ROWS or not move.destroyed)
_early = when(lambda move: _fullest_board(move) <= EARLY_DICE, _stack)
_late = when(lambda move: _fullest_board(move) >= LATE_DICE, _destroy)


def _stack_rather_than_destroy(moves: list[Move]) -> list[Move]:
    return _stack(moves) if _destroy(moves) else moves


TIPS: dict[str, dict[str, Advice]] = {
    "combos": {
        "whole": _stack,
        "second": _building(where(lambda move: _own(move) == (move.die,))),
        "last": _building(where(lambda move: len(_own(move)) == 2 and move.die in _own(move))),
        "notDestroying": _stack_rather_than_destroy,
    },
    "destroying": {
        "whole": in_turn(_destroy_combos, _spare_singles, _spare_ones),
        "highSingles": when(_high, _spare_singles),
        "lowSingles": when(_low, _spare_singles),
        "combos": _destroy_combos,
        "ones": _spare_ones,
    },
    "shelter": {
        "whole": _build_safely,
        "high": when(_high, _build_safely),
        "low": when(_low, _build_safely),
    },
    "reopening": {
        "whole": in_turn(_behind_full, _never_reopen),
        "build": _behind_full,
        "high": when(_high, _never_reopen),
        "low": when(_low, _never_reopen),
    },
    "timing": {
        "whole": in_turn(_early, _late),
        "early": _early,
        "behind": when(_behind, _late),
        "ahead": when(lambda move: not _behind(move), _late),
    },
}
"""The game's second to sixth tips, whole and in parts. The first, on luck, advises no move."""

SHOWN_FAILING = {
    "destroying": when(lambda move: _fullest_board(move) <= EARLY_DICE, _spare_singles),
    "reopening": TIPS["reopening"]["high"],
    "timing": TIPS["timing"]["ahead"],
}
"""The part of a tip that its diagram is about, where that is not the whole."""

_hit = most(lambda move: move.taken)
_spread = most(lambda move: -len(_own(move)))
_match = most(lambda move: move.gained)

THUMBS: dict[str, Advice] = {
    "stack": _stack,
    "tips": in_turn(_late, _destroy_combos, _stack, _spare_singles, _behind_full, _build_safely),
    "points": most(_swing),
    "hit": _hit,
    "hitSpread": in_turn(_hit, _spread),
    "hitSpreadMatch": in_turn(_hit, _spread, _match),
}
"""Whole ways to play. Whatever they leave open is left to chance."""
