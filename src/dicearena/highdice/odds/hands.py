"""Hands as integers, so that a face can act on thousands of them at once.

    bit   15 and up                       14 to 2    1      0
          the line, three bits an entry,  the total  heart  plus
          the last entry lowest

A hand forgets the entries that no skull can reach any more. They stay in its total, and hands that
differ only in them become one.
"""

from itertools import product

import numpy as np
from numpy.typing import NDArray

from dicearena.highdice.rules import POINTS, Effect, Face, Hand

Codes = NDArray[np.int64]
Indices = NDArray[np.intp]

FACES = tuple(Face)
ENTRIES = (0, *POINTS.values(), *(2 * points for points in POINTS.values()))
"""What each three-bit entry is worth. 0 stands for none, or for one that was forgotten."""
TYPICAL_ENTRY = POINTS[Face.KUGO]
"""An estimate takes a forgotten entry to be this."""

_FLAGS = 3
_TOTAL_SHIFT = 2
_LINE_SHIFT = 15
_ENTRY_BITS = 3


def encode(hand: Hand, depth: int) -> Codes:
    """An array of one hand, which remembers its last `depth` entries."""
    line = 0
    for entry in hand.line[max(0, len(hand.line) - depth) :]:
        line = line << _ENTRY_BITS | ENTRIES.index(entry)
    return np.array([line << _LINE_SHIFT | sum(hand.line) << _TOTAL_SHIFT | _flags(hand)], np.int64)


def totals(codes: Codes) -> Codes:
    return (codes & (1 << _LINE_SHIFT) - 1) >> _TOTAL_SHIFT


def kinds(codes: Codes) -> Codes:
    """Each hand's index in `KINDS`."""
    last = codes >> _LINE_SHIFT & (1 << _ENTRY_BITS) - 1
    last = np.where((last == 0) & (totals(codes) > 0), ENTRIES.index(TYPICAL_ENTRY), last)
    return last << _TOTAL_SHIFT | codes & _FLAGS


def forget(codes: Codes, dice: int) -> Codes:
    """Drop the entries that `dice` more dice cannot remove. A heart stops one of them."""
    depth = np.maximum(dice - (codes >> 1 & 1), 0)
    mask: Codes = (1 << _LINE_SHIFT + _ENTRY_BITS * depth) - 1
    return codes & mask


def take(codes: Codes) -> tuple[Codes, NDArray[np.bool_]]:
    """By face and hand: the hand after that face, and whether the die went back on the area."""
    kind = kinds(codes)
    points, line = GAINS.take(kind, axis=1), codes >> _LINE_SHIFT
    line = np.where(points > 0, line << _ENTRY_BITS | _PUSHED.take(kind, axis=1), line)
    line = np.where(points < 0, line >> _ENTRY_BITS, line)
    total = np.maximum(totals(codes) + points, 0)
    flags = NEXT_KINDS.take(kind, axis=1) & _FLAGS
    return line << _LINE_SHIFT | total << _TOTAL_SHIFT | flags, RETURNS.take(kind, axis=1)


def successors(codes: Codes, dice: int) -> tuple[Codes, Indices]:
    """The distinct hands after one more die, with `dice` left, and by face and hand which it is.

    A die that goes back leads to none of them, and has the index -1.
    """
    after, returns = take(codes)
    distinct, found = np.unique(forget(after[~returns], dice), return_inverse=True)
    indices = np.full(after.shape, -1, np.intp)
    indices[~returns] = found
    return distinct, indices


def _flags(hand: Hand) -> int:
    return hand.heart << 1 | hand.plus


def _kind(hand: Hand) -> int:
    return ENTRIES.index(hand.line[-1] if hand.line else 0) << _TOTAL_SHIFT | _flags(hand)


KINDS = tuple(
    Hand((TYPICAL_ENTRY, last) if last else (), plus, heart)
    for last, heart, plus in product(ENTRIES, (False, True), (False, True))
)
"""One hand for each last entry, heart and plus: all that decides what the next face does."""

# What the rules do, by face and kind.
_TAKEN = [[(hand, *hand.take(face)) for hand in KINDS] for face in FACES]
GAINS = np.array([[sum(new.line) - sum(old.line) for old, new, _ in row] for row in _TAKEN])
NEXT_KINDS = np.array([[_kind(new) for _, new, _ in row] for row in _TAKEN])
RETURNS = np.array([[effect == Effect.RETURNED for *_, effect in row] for row in _TAKEN])
_PUSHED = NEXT_KINDS >> _TOTAL_SHIFT
