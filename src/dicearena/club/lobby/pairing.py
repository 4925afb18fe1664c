"""Which seeks suit each other. Pure functions."""

from collections.abc import Sequence

from dicearena.club.lobby.seeks import Seek

FIRST_RANGE = 100
"""Rating points by which two players may differ at once."""
RANGE_A_SECOND = 30
"""What each second of the longer wait adds to that."""


def choose_pairs(seeks: Sequence[Seek], now: float) -> list[tuple[Seek, Seek]]:
    """Whoever has waited longest gets the nearest rating. No player is in two pairs."""
    waiting = sorted(
        (seek for seek in seeks if not seek.held and not seek.opponent),
        key=lambda seek: seek.created_at,
    )
    pairs, taken = [], set[str]()
    for place, seek in enumerate(waiting):
        if seek.player.id in taken:
            continue
        reach = FIRST_RANGE + RANGE_A_SECOND * max(now - seek.created_at, 0)
        gaps = {
            other: gap
            for other in waiting[place + 1 :]
            if (gap := abs(other.rating - seek.rating)) <= reach
            and other.player.id not in taken
            and _suit(seek, other)
        }
        if gaps:
            partner = min(gaps, key=gaps.__getitem__)
            pairs.append((seek, partner))
            taken |= {seek.player.id, partner.player.id}
    return pairs


def welcomes(seek: Seek, program: bool) -> bool:
    """A person meets a program only by choice."""
    return not program or seek.programs or seek.player.program


def _suit(one: Seek, other: Seek) -> bool:
    return (
        (one.game, one.rated, one.clock) == (other.game, other.rated, other.clock)
        and one.player.id != other.player.id
        and welcomes(one, other.player.program)
        and welcomes(other, one.player.program)
    )
