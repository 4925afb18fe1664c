"""Aim a puck by choosing a die."""

import math
from dataclasses import dataclass

from dicearena.highdice.events import PUCKS
from dicearena.highdice.geometry import edge_point, face_up, nearest_free
from dicearena.highdice.rules import Face
from dicearena.sides import Seat
from dicearena.tables.views import AreaView

Point = tuple[float, float]


@dataclass(frozen=True, slots=True)
class Target:
    """A die as the player on turn sees it. Lengths are in centimetres."""

    face: Face
    edge: float | None
    """Where the puck comes back on for this shot, if it has to."""
    angle: float
    distance: float
    to_go: float
    """How far a straight hit has to drive the die before it falls."""


def puck_place(area: AreaView, seat: Seat, edge: float | None) -> Point:
    if area.needs_edge:
        return edge_point(area.geometry, seat, edge or 0.0)
    return next(piece.pose[0:3:2] for piece in area.pieces if piece.id == PUCKS[seat])


def targets(area: AreaView, seat: Seat, edge: float | None = None) -> list[Target]:
    """The dice, nearest first, or just the tower. With no `edge`, the puck lines up with each."""
    dice = [(p.pose[0:3:2], face_up(p.pose)) for p in area.pieces if p.id not in PUCKS]
    if area.breaking:
        highest = max((p.pose for p in area.pieces if p.id not in PUCKS), key=lambda pose: pose[1])
        tower = [at for at, _ in dice if math.dist(at, highest[0:3:2]) < 2 * area.geometry.die]
        middle = sum(x for x, _ in tower) / len(tower), sum(z for _, z in tower) / len(tower)
        dice = [(middle, face_up(highest))]
    found = [_target(area, seat, edge, place, face) for place, face in dice]
    return sorted(found, key=lambda target: target.distance)


def _target(area: AreaView, seat: Seat, edge: float | None, place: Point, face: Face) -> Target:
    geometry = area.geometry
    wanted = place[0] / geometry.edge_reach if edge is None else edge
    edge = nearest_free(area.free_edge, wanted) if area.needs_edge else None
    x, z = puck_place(area, seat, edge)
    angle = math.atan2(place[1] - z, place[0] - x)
    to_go = min(
        (math.copysign(geometry.area / 2, along) - at) / along
        for at, along in zip(place, (math.cos(angle), math.sin(angle)), strict=True)
        if along
    )
    return Target(face, edge, angle, math.dist(place, (x, z)), to_go)
