"""Flicks and roll-backs, simulated. Each takes a game and returns the next event."""

import math
import random
from collections.abc import Iterable
from functools import lru_cache

from dicearena.errors import IllegalMoveError
from dicearena.highdice import materials
from dicearena.highdice.events import PUCKS, Aim, FallenDie, Flicked, Geometry, Piece, RolledBack
from dicearena.highdice.game import Game
from dicearena.highdice.geometry import (
    edge_point,
    face_up,
    free_edge,
    lies_flat,
    on_area,
    tower_is_down,
    tremor_at,
)
from dicearena.language import t
from dicearena.physics.bodies import Block, Body, Solid, floor, walls
from dicearena.physics.motion import Motion, Pose
from dicearena.physics.poses import random_rotation, rounded, upright
from dicearena.physics.recording import Recorder
from dicearena.physics.world import FPS, World

MAX_SECONDS = 5
"""A shot ends here even if a piece still rocks or spins."""

_NO_MOTION = Motion(FPS, 1, (), ())
_FAST_FRAMES = FPS // 3
"""Every frame is recorded until here, for slow replays of the hit; after it, every second one."""
_CHECK_FRAMES = 4
_TRIAL_FRAMES = FPS
_DRAG = 5.0
"""A fallen puck slows at this rate a second, and so does all that still moves at `_CALM_FRAME`."""
_CALM_FRAME = 3 * FPS // 2
_PUCK_FRAMES = 2 * FPS // 3
"""A fallen puck can roll on its rim for ever, so it is waited for no longer than this."""


def flick(game: Game, aim: Aim, seed: int, *, recorded: bool = True) -> Flicked:
    """Flick the puck on turn, with the tremor that `seed` draws.

    Unless it is `recorded`, the event has no frames or sounds, and is otherwise the same.
    """
    aim = game.check_flick(aim)
    geometry, puck = game.geometry, PUCKS[game.turn]
    bodies = _flick_bodies(game, aim, random.Random(seed).uniform(-1, 1))
    poses, motion = _run(geometry, bodies, recorded)
    pieces = _in_play(geometry, poses)
    fallen = tuple(
        FallenDie(piece.id, face_up(piece.pose))
        for piece in pieces
        if not on_area(geometry, piece.pose)
    )
    puck_out = not on_area(geometry, poses[puck])
    felled = game.breaking and tower_is_down(geometry, pieces)
    return Flicked(game.turn, aim, motion, pieces, fallen, puck_out, felled)


def roll_back(game: Game, seed: int, *, recorded: bool = True) -> RolledBack:
    """Roll the dice of `game.to_roll_back` on to open places. Any that fall off are due again."""
    dice, geometry = game.to_roll_back, game.geometry
    if not dice:
        raise IllegalMoveError(
            t("no die is waiting to be rolled back"), code="nothing_to_roll_back"
        )
    rng = random.Random(seed)
    bodies = _resting(geometry, (piece for piece in game.pieces if piece.id not in dice))
    for die in dice:
        bodies.append(_dropped(geometry, die, bodies, rng))
    poses, motion = _run(geometry, bodies, recorded)
    return RolledBack(dice, motion, _in_play(geometry, poses))


def succeeds(game: Game, aim: Aim, tremor: float) -> bool:
    """Whether a flick knocks a die off, or in the break topples the tower, just as `flick` would.

    `try_flick` will not do for this: it topples the tower far less often.
    """
    geometry = game.geometry
    poses, _ = _run(geometry, _flick_bodies(game, aim, tremor), recorded=False)
    pieces = _in_play(geometry, poses)
    if game.breaking:
        return tower_is_down(geometry, pieces)
    return not all(on_area(geometry, piece.pose) for piece in pieces)


def try_flick(game: Game, aim: Aim, tremor: float) -> tuple[Piece, ...]:
    """A cheap forecast of the pieces that a flick leaves on the area, for a tremor of -1 to 1."""
    geometry = game.geometry
    world = World(_blocks(geometry)[:1], _flick_bodies(game, aim, tremor), rough=True)
    for _ in range(_TRIAL_FRAMES // _CHECK_FRAMES):
        world.advance(_CHECK_FRAMES)
        moving = False
        for body in world.awake():
            if world.pose(body)[1] < 0:
                world.remove(body)
            elif world.is_moving(body):
                moving = True
        if not moving:
            break
    pieces = (Piece(piece, pose) for piece, pose in world.poses().items())
    return tuple(piece for piece in pieces if on_area(geometry, piece.pose))


def _flick_bodies(game: Game, aim: Aim, tremor: float) -> list[Body]:
    """The pieces as the puck sets off. `tremor` runs from -1 to 1 across the cone."""
    geometry, puck = game.geometry, game.puck
    if puck:
        pose = puck.pose
    else:
        x, z = edge_point(geometry, game.turn, aim.edge or 0)
        y = geometry.puck_height / 2
        if not free_edge(geometry, game.turn, game.others):
            y += max(piece.pose[1] for piece in game.others) + geometry.die
        pose = upright((x, y, z))
    angle = math.remainder(aim.angle, math.tau) + tremor * tremor_at(geometry, aim.power)
    speed = math.sqrt(aim.power) * materials.TOP_SPEED
    velocity = (speed * math.cos(angle), 0, speed * math.sin(angle))
    flicked = Body(PUCKS[game.turn], _solid(geometry, True), pose, velocity)
    return [*_resting(geometry, game.others), flicked]


def _resting(geometry: Geometry, pieces: Iterable[Piece]) -> list[Body]:
    return [Body(piece.id, _solid(geometry, piece.id in PUCKS), piece.pose) for piece in pieces]


def _dropped(geometry: Geometry, die: int, others: list[Body], rng: random.Random) -> Body:
    """A die let go with a spin over the most open of a few places away from the edge."""
    reach = geometry.area / 4

    def room(place: tuple[float, float]) -> float:
        return min((math.dist(place, body.pose[0:3:2]) for body in others), default=0)

    x, z = max(
        ((rng.uniform(-reach, reach), rng.uniform(-reach, reach)) for _ in range(8)), key=room
    )
    under = [body.pose[1] for body in others if math.dist((x, z), body.pose[0:3:2]) < 3.5]
    y = max([0, *under]) + 2 * geometry.die
    spin = (rng.uniform(-20, 20), rng.uniform(-10, 10), rng.uniform(-20, 20))
    pose = (x, y, z, *random_rotation(rng))
    return Body(die, _solid(geometry, False), pose, (-x, 25, -z), spin)


def _run(geometry: Geometry, bodies: list[Body], recorded: bool) -> tuple[dict[int, Pose], Motion]:
    """Where everything comes to rest, and how it got there."""
    world = World(_blocks(geometry), bodies, heard=recorded)
    recorder = Recorder(world) if recorded else None
    lifted: dict[int, Pose] = {}
    fell_at: dict[int, int] = {}
    frame = 0
    while frame < MAX_SECONDS * FPS:
        frames = 1 if frame < _FAST_FRAMES else 2
        world.advance(frames)
        frame += frames
        if recorder:
            recorder.sample(frame)
        if frame % _CHECK_FRAMES:
            continue
        awake = world.awake()
        for body in awake:
            if body in PUCKS and world.pose(body)[1] < 0:
                fell_at.setdefault(body, frame)
            if body in fell_at or frame >= _CALM_FRAME:
                world.damp(body, _DRAG)
        if all(frame - fell_at.get(body, frame) > _PUCK_FRAMES for body in awake):
            askew = _askew_pucks(geometry, world.poses())
            if not askew:
                break
            for puck in askew:
                world.remove(puck)
            lifted |= askew
    return world.poses() | lifted, recorder.motion() if recorder else _NO_MOTION


def _askew_pucks(geometry: Geometry, poses: dict[int, Pose]) -> dict[int, Pose]:
    """The pucks that must be lifted off the area. Dice that leant on them then settle."""
    return {
        puck: pose
        for puck, pose in poses.items()
        if puck in PUCKS and on_area(geometry, pose) and not lies_flat(geometry, puck, pose)
    }


def _in_play(geometry: Geometry, poses: dict[int, Pose]) -> tuple[Piece, ...]:
    return tuple(
        Piece(piece, rounded(pose))
        for piece, pose in sorted(poses.items())
        if piece not in PUCKS or lies_flat(geometry, piece, pose)
    )


@lru_cache(maxsize=8)
def _solid(geometry: Geometry, puck: bool) -> Solid:
    if puck:
        size = 2 * geometry.puck_radius, geometry.puck_height
        return Solid("puck", *size, materials.PUCK_MASS, materials.PUCK_FRICTION, materials.BOUNCE)
    size = geometry.die, geometry.die
    return Solid("die", *size, materials.DIE_MASS, materials.DIE_FRICTION, materials.BOUNCE)


def _blocks(geometry: Geometry) -> tuple[Block, ...]:
    """The area reaches down into the table, so that nothing can get under it."""
    half = geometry.area / 2
    return (
        Block("area", (0, -5, 0), (half, 5, half), grip=1.0, bounce=materials.BOUNCE),
        floor(-geometry.height, materials.TABLE_GRIP, materials.BOUNCE),
        *walls(geometry.wall, geometry.wall, materials.WALL_BOUNCE),
    )
