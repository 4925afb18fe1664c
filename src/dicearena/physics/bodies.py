"""The things that a world is made of, as plain values."""

from dataclasses import dataclass
from typing import Literal

from dicearena.physics.motion import Pose
from dicearena.physics.poses import Vector

GRAVITY = 981.0
STILL: Vector = (0.0, 0.0, 0.0)


@dataclass(frozen=True, slots=True)
class Solid:
    """A die (a cube) or a puck (a cylinder about its own Y), `width` across and `height` tall."""

    kind: Literal["die", "puck"]
    width: float
    height: float
    mass: float
    friction: float
    bounce: float


@dataclass(frozen=True, slots=True)
class Body:
    """A piece at the start of a simulation."""

    id: int
    solid: Solid
    pose: Pose
    velocity: Vector = STILL
    spin: Vector = STILL


@dataclass(frozen=True, slots=True)
class Block:
    """A fixed box. On it a piece has its own friction times `grip`, and the lesser `bounce`."""

    kind: Literal["area", "table", "wall"]
    centre: Vector
    half: Vector
    grip: float
    bounce: float


def floor(y: float, grip: float, bounce: float) -> Block:
    """A table with its top at `y`, wider than any piece can go."""
    return Block("table", (0, y - 10, 0), (100, 10, 100), grip, bounce)


def walls(x: float, z: float, bounce: float) -> tuple[Block, ...]:
    """Four walls at ±x and ±z, too thick and too tall for anything to get past."""
    return tuple(
        Block("wall", centre, half, 0.0, bounce)
        for sign in (1, -1)
        for centre, half in (
            ((sign * (x + 10), 90, 0), (10, 100, z + 20)),
            ((0, 90, sign * (z + 10)), (x + 20, 100, 10)),
        )
    )
