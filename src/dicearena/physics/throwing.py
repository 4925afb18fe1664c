"""Simulates the throws of one die or one puck that `throws.py` keeps."""

import random
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from dicearena.physics.bodies import Block, Body, Solid, floor, walls
from dicearena.physics.motion import Motion, Throw, ThrowSet
from dicearena.physics.poses import is_level, random_rotation, side_up, upright
from dicearena.physics.recording import Recorder
from dicearena.physics.throws import Kind
from dicearena.physics.world import FPS, World

_THROWS = 12
_WIDTH, _DEPTH, _WALL = 14.0, 10.0, 2.0
_DIE = Solid("die", width=1.6, height=1.6, mass=5, friction=0.5, bounce=0.9)
_PUCK = Solid("puck", width=2.6, height=0.9, mass=14, friction=0.5, bounce=0.4)

_GROUNDS: dict[Kind, tuple[Block, ...]] = {
    "foam": (floor(0, grip=2.0, bounce=0.2), *walls(_WIDTH / 2, _DEPTH / 2, bounce=0.2)),
    "lid": (floor(0, grip=0.6, bounce=0.65), *walls(_WIDTH / 2, _DEPTH / 2, bounce=0.75)),
    "table": (floor(0, grip=1.0, bounce=0.5),),
    "toss": (floor(0, grip=1.0, bounce=0.3),),
}
KINDS = tuple(_GROUNDS)
_SLOWER = 2
"""So small a piece lands in half a second, too fast to follow: throws are shown at half speed."""
_FRAMES: dict[Kind, range] = {
    "foam": range(40, 60),
    "lid": range(54, 80),
    "table": range(44, 70),
    "toss": range(58, 80),
}


def simulate_throws(kind: Kind) -> ThrowSet:
    """A dozen throws that end flat and in view: a die on a surface, or a puck for the toss."""
    walled = kind in ("foam", "lid")
    size = (_PUCK if kind == "toss" else _DIE).width
    good = tuple(islice(_good_throws(kind), _THROWS))
    return ThrowSet(_WIDTH, _DEPTH, _WALL if walled else 0.0, size, good)


def _good_throws(kind: Kind) -> Iterator[Throw]:
    rng = random.Random(kind)
    while True:
        body = _tossed_puck(rng) if kind == "toss" else _thrown_die(kind, rng)
        world = World(_GROUNDS[kind], [body], heard=True)
        recorder = Recorder(world)
        for frame in range(1, FPS):
            world.advance()
            recorder.sample(frame)
            if not world.awake():
                break
        else:
            continue
        pose, motion = world.pose(0), recorder.motion()
        in_view = abs(pose[0]) < _WIDTH / 2 and abs(pose[2]) < _DEPTH / 2
        flat = is_level(pose) and pose[1] < body.solid.height * 0.55
        if in_view and flat and motion.frames in _FRAMES[kind]:
            yield Throw(_slowed(motion), side_up(pose))


def _slowed(motion: Motion) -> Motion:
    impacts = tuple(replace(impact, time=impact.time * _SLOWER) for impact in motion.impacts)
    return replace(motion, fps=motion.fps // _SLOWER, impacts=impacts)


def _thrown_die(kind: Kind, rng: random.Random) -> Body:
    x = rng.uniform(-3, 3)
    speed = {"foam": 28, "lid": 65, "table": 16}[kind] * rng.uniform(0.85, 1.15)
    return Body(
        0,
        _DIE,
        (x, 4.0, _DEPTH / 2 - 1.5, *random_rotation(rng)),
        velocity=((rng.uniform(-0.5, 0.5) - x / 8) * speed, 55, -speed),
        spin=(rng.uniform(-28, -14), rng.uniform(-15, 15), rng.uniform(-12, 12)),
    )


def _tossed_puck(rng: random.Random) -> Body:
    return Body(
        0,
        _PUCK,
        upright((0, 1.8, _DEPTH / 2 - 1.5)),
        velocity=(rng.uniform(-3, 3), rng.uniform(150, 175), -rng.uniform(4, 9)),
        spin=(-rng.uniform(35, 55), rng.uniform(-3, 3), rng.uniform(-3, 3)),
    )
