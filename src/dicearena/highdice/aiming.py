"""Aiming by eye: straight shots, judged from above with no simulation.

A place on the area is the complex number x + zi, so the phase of a direction is its angle.
"""

import cmath
import math
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from dicearena.highdice import materials
from dicearena.highdice.events import PUCKS, Aim, Geometry, Piece
from dicearena.highdice.game import Game
from dicearena.highdice.geometry import edge_point, nearest_free, tremor_at
from dicearena.physics.bodies import GRAVITY

_SPARE_POWER = 0.06
"""A straight shot has this much more power than is calculated."""
_MARGIN = 1.15
"""A die is sent this much faster than would just reach the edge, since few hits are dead centre."""
_DOUBT = 0.03
"""In radians: even with no tremor, a long shot is less sure than a short one."""
_BLOCKED = 0.35
"""What is left of a shot's chance for each piece in the way."""
_TOWER_WIDTH = 1.8
"""In dice: a puck that passes within this of the middle of a stack shakes it."""


class Start(NamedTuple):
    """Where a puck sets off, and its `edge` if it comes back on there."""

    place: complex
    edge: float | None


class Shot(NamedTuple):
    """A flick straight at a die `distance` away, with a rough `chance` to knock it off."""

    aim: Aim
    distance: float
    chance: float


def place_of(piece: Piece) -> complex:
    return complex(piece.pose[0], piece.pose[2])


def dice_places(game: Game) -> list[complex]:
    return [place_of(piece) for piece in game.pieces if piece.id not in PUCKS]


def starts(game: Game, edges: Iterable[float]) -> list[Start]:
    """Where the puck on turn lies, or if it comes back on, the free points nearest to `edges`."""
    if puck := game.puck:
        return [Start(place_of(puck), None)]
    free = game.free_edge
    points = dict.fromkeys(nearest_free(free, edge) for edge in edges)
    return [Start(complex(*edge_point(game.geometry, game.turn, at)), at) for at in points]


def straight_shot(geometry: Geometry, start: Start, die: complex) -> Shot:
    """A shot with the power to send a die over the edge behind it, ignoring other pieces."""
    distance, angle = cmath.polar(die - start.place)
    gap = max(0.1, distance - geometry.puck_radius - geometry.die / 2)
    masses = materials.PUCK_MASS + materials.DIE_MASS
    handed_on = (1 + materials.BOUNCE) * materials.PUCK_MASS / masses
    die_work = materials.DIE_FRICTION * run_to_edge(geometry, die, angle)
    work = die_work * (_MARGIN / handed_on) ** 2 + materials.PUCK_FRICTION * gap
    power = min(1.0, _SPARE_POWER + 2 * GRAVITY * work / materials.TOP_SPEED**2)
    # A hit counts as clean while the puck's centre passes within the die's own width.
    clean = geometry.die * 0.75 / max(distance, geometry.die)
    chance = math.tanh(clean / (tremor_at(geometry, power) + _DOUBT))
    return Shot(Aim(angle, power, start.edge), distance, chance)


def shots(game: Game, edges: Iterable[float]) -> list[Shot]:
    """A straight shot at every die from every start, the likeliest first."""
    return sorted(_shots(game, starts(game, edges)), key=lambda shot: -shot.chance)


def best_chance(game: Game) -> float:
    """The rough chance of the likeliest shot, ignoring pieces in the way."""
    dice = dice_places(game)
    return max(
        straight_shot(game.geometry, start, die).chance
        for start in starts(game, (-0.6, 0, 0.6))
        for die in sorted(dice, key=lambda die: abs(die - start.place))[:4]
    )


def at_tower(game: Game, edge: float) -> Shot:
    """The hardest shot at the nearest part of the tower that is still likely to hit it."""
    geometry = game.geometry
    (start,) = starts(game, [edge])
    tall = [place_of(piece) for piece in game.pieces if piece.pose[1] > 2 * geometry.die]
    nearest = min(tall or dice_places(game), key=lambda place: abs(place - start.place))
    stack = [place for place in tall if abs(place - nearest) < 2 * geometry.die] or [nearest]
    distance, angle = cmath.polar(sum(stack) / len(stack) - start.place)
    width = math.atan2(_TOWER_WIDTH * geometry.die, distance)
    powers = (step / 20 for step in range(20, 12, -1))
    power = next((power for power in powers if tremor_at(geometry, power) < width), 0.6)
    return Shot(Aim(angle, power, start.edge), distance, 0.5)


def _shots(game: Game, origins: list[Start]) -> Iterator[Shot]:
    geometry = game.geometry
    others = [place_of(piece) for piece in game.others]
    puck_lane = geometry.puck_radius + geometry.die * 0.6
    for start in origins:
        for die in dice_places(game):
            shot = straight_shot(geometry, start, die)
            forward = cmath.rect(1, shot.aim.angle)
            chance = shot.chance
            for other in others:
                seen = (other - start.place) / forward
                lane = puck_lane if seen.real < shot.distance else geometry.die
                if other != die and seen.real > 0 and abs(seen.imag) < lane:
                    chance *= _BLOCKED
            yield Shot(shot.aim, shot.distance, chance)


def run_to_edge(geometry: Geometry, place: complex, angle: float) -> float:
    half = geometry.area / 2
    runs = (
        (math.copysign(half, heading) - at) / heading
        for at, heading in ((place.real, math.cos(angle)), (place.imag, math.sin(angle)))
        if heading
    )
    return max(0.0, min(runs))
