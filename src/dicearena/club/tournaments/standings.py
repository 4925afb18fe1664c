"""Points and tie-breaks, counted afresh from the pairings."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from dicearena.club.tournaments.shapes import Format, Standing, Status
from dicearena.club.tournaments.stored import Stored

POINTS = {"first": (1.0, 0.0), "second": (0.0, 1.0), "draw": (0.5, 0.5), "neither": (0.0, 0.0)}


class Outcome(NamedTuple):
    opponent: str | None
    points: float
    started: bool


def outcomes(pairings: Sequence[Stored]) -> defaultdict[str, list[Outcome]]:
    """Each player's finished rounds, in order."""
    found = defaultdict[str, list[Outcome]](list)
    for pairing in pairings:
        if pairing.result:
            first, second = POINTS[pairing.result]
            found[pairing.first].append(Outcome(pairing.second, first, started=True))
            if pairing.second:
                found[pairing.second].append(Outcome(pairing.first, second, started=False))
    return found


def standings(kind: Format, field: Sequence[Stored], pairings: Sequence[Stored]) -> list[Standing]:
    """By points, Buchholz in a Swiss, Sonneborn-Berger, and wins. Removed players come last.

    In a Swiss, a bye counts in tie-breaks as a win against someone with the player's own points.
    """
    played = outcomes(pairings)
    points = {entry.player: sum(each.points for each in played[entry.player]) for entry in field}

    def unranked(entry: Stored) -> Standing:
        own = played[entry.player]
        scores = [each.points for each in own if each.opponent]
        against = [
            (each.points, points[each.opponent or entry.player])
            for each in own
            if each.opponent or kind == "swiss"
        ]
        status: Status = "removed" if entry.banned else entry.status
        return Standing(
            rank=None,
            player=entry.player,
            name=None if entry.banned else entry.name,
            program=bool(entry.program),
            status=status,
            points=points[entry.player],
            buchholz=sum(theirs for _, theirs in against) if kind == "swiss" else None,
            sonneborn_berger=sum(score * theirs for score, theirs in against),
            wins=scores.count(1),
            draws=scores.count(0.5),
            losses=scores.count(0),
            byes=len(own) - len(scores),
        )

    ordered = sorted(map(unranked, field), key=_merit, reverse=True)
    ranks: dict[tuple[float, ...], int] = {}
    return [
        row if row.status == "removed" else replace(row, rank=ranks.setdefault(_merit(row), place))
        for place, row in enumerate(ordered, 1)
    ]


def _merit(row: Standing) -> tuple[float, ...]:
    return row.status != "removed", row.points, row.buchholz or 0, row.sonneborn_berger, row.wins
