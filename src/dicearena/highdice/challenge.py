"""The daily challenge: one player, the day's layout, and five flicks to score all that they can.

It is an ordinary game after the break, against nobody. Faces score as they always do, and when the
turn would pass it comes straight back, so a gamble risks the die and costs no flick.
"""

import hashlib
from datetime import date

from dicearena.highdice.events import Laid
from dicearena.highdice.geometry import lay_dice
from dicearena.highdice.rules import Face, State

FLICKS = 5

_PITCH = 2.5
_PLACES = [(column * _PITCH, row * _PITCH) for column in range(1, 6) for row in range(-5, 4)]
"""The right half of the area, as (x, z). The player's edge stays free for the puck."""
_NEAR_AN_EDGE = 10.0
_OUTER_PAIRS, _INNER_PAIRS = 6, 2


def lay_day(day: date) -> Laid:
    """All 16 dice in a pattern that is mirrored from left to right, most of them near an edge.

    Only hashes of the date decide it, so every device and every version of Python agrees.
    """

    def draw(what: str, x: float, z: float) -> int:
        return int.from_bytes(hashlib.sha256(f"{day}:{what}:{x}:{z}".encode()).digest())

    places = sorted(_PLACES, key=lambda place: draw("place", *place))
    outer = [(x, z) for x, z in places if max(x, -z) >= _NEAR_AN_EDGE]
    inner = [place for place in places if place not in outer]
    half = outer[:_OUTER_PAIRS] + inner[:_INNER_PAIRS]
    both = [(side * x, z) for x, z in half for side in (-1, 1)]
    return lay_dice([(x, z, tuple(Face)[draw("face", x, z) % len(Face)]) for x, z in both])


def is_over(state: State, flicks: int) -> bool:
    """Whether the challenge has ended, after this many flicks."""
    return state.over or (flicks >= FLICKS and not state.fallen)
