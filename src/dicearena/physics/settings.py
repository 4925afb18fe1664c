"""How Rapier is set up, in both its builds. docs/physics.md says why."""

from dataclasses import dataclass, replace

FPS = 120
"""A world advances one frame at a time, and each frame is a few steps of the solver."""
STEPS = 4
STEP_RATE = FPS * STEPS

POLISH = 0.1
"""Pieces are smooth: between two of them, friction is this share of their mean friction.

A piece's friction is multiplied by this, and a block's divided. Where they meet, the two multiply.
"""
KNOCK_FORCE = 60.0 * STEP_RATE
"""An impulse below 60 g cm/s is no more than the weight of a stack, and makes no sound."""
SEEN_SPEED = 1.0
"""In cm/s or rad/s: a body that moves and turns slower than this looks still."""


@dataclass(frozen=True, slots=True)
class Solver:
    """In centimetres, radians and seconds. Stiffness is a natural frequency in Hz."""

    step: float = 1 / STEP_RATE
    iterations: int = 4
    coulomb_friction: bool = True
    contact_recycling: bool = False
    stiffness: float = 120
    block_stiffness: float = 240
    damping_ratio: float = 10
    prediction_distance: float = 0.1
    max_corrective_speed: float = 10
    max_speed: float = 2000
    rest_speed: float = 0.3
    rest_spin: float = 0.3
    sleep_after: float = 0.08


FINE = Solver()
ROUGH = replace(FINE, iterations=2, coulomb_friction=False)
