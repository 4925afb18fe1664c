"""Random High Dice flicks, and how far their pieces overlap."""

import json
import math
import random
from collections.abc import Iterator
from dataclasses import asdict
from itertools import combinations

from dicearena.highdice import aiming, simulation
from dicearena.highdice.events import PUCKS, Aim, Flicked, Geometry
from dicearena.highdice.game import Game, lay_tower
from dicearena.highdice.geometry import on_area
from dicearena.physics.motion import Motion, Pose
from dicearena.physics.recording import keys_of
from dicearena.physics.world import FPS, World

Scene = dict[int, Pose]


def random_flicks(seed: int = 0) -> Iterator[tuple[Game, Flicked]]:
    """Flicks of game after game, each with the position before it.

    Two in three go roughly at a die and the rest anywhere. One in three is at full power.
    """
    rng = random.Random(seed)
    game = Game.start(lay_tower(seed=rng.getrandbits(64)), 0)
    while True:
        (start,) = aiming.starts(game, [rng.uniform(-1, 1)])
        line = rng.choice(aiming.dice_places(game)) - start.place
        angle = math.atan2(line.imag, line.real) + rng.gauss(0, rng.choice((0.05, 0.05, 10)))
        aim = Aim(angle, min(1.0, rng.uniform(0, 1.5)), start.edge)
        event = simulation.flick(game, aim, rng.getrandbits(64))
        yield game, event
        game = game.apply(event)
        while game.fallen:
            game = game.apply(game.settle(game.fallen[0].id))
        while game.to_roll_back:
            game = game.apply(simulation.roll_back(game, rng.getrandbits(64), recorded=False))
        if game.over:
            game = Game.start(lay_tower(seed=rng.getrandbits(64)), 0)


def overlap_in_flight(game: Game, motion: Motion) -> float:
    """The deepest that a moving piece gets into anything in any frame, in centimetres."""
    scene = {piece.id: piece.pose for piece in game.others}
    moves: dict[int, Scene] = {}
    for track in motion.tracks:
        for frame, pose in keys_of(track):
            moves.setdefault(frame, {})[track.piece] = pose
    deepest = 0.0
    for _, moved in sorted(moves.items()):
        scene |= moved
        for piece in moved:
            deepest = max(deepest, _into_table(game.geometry, piece, scene[piece]))
            for other in scene.keys() - {piece}:
                deepest = max(deepest, _into_piece(game.geometry, scene, piece, other))
    return deepest


def overlap_at_rest(geometry: Geometry, event: Flicked) -> float:
    scene = {piece.id: piece.pose for piece in event.pieces}
    return max(
        0.0,
        *(_into_table(geometry, piece, pose) for piece, pose in scene.items()),
        *(_into_piece(geometry, scene, *pair) for pair in combinations(scene, 2)),
    )


def drift_after(geometry: Geometry, event: Flicked) -> float:
    """How far a piece left on the area moves when time goes on. One in the air would fall."""
    left = [piece for piece in event.pieces if on_area(geometry, piece.pose)]
    world = World(simulation._blocks(geometry), simulation._resting(geometry, event.pieces))
    world.advance(FPS // 10)
    return max((math.dist(piece.pose[:3], world.pose(piece.id)[:3]) for piece in left), default=0)


def json_size(event: Flicked) -> int:
    return len(json.dumps(asdict(event), separators=(",", ":")))


def _core(geometry: Geometry, piece: int) -> float:
    """The radius of the largest ball inside a piece."""
    return (geometry.puck_height if piece in PUCKS else geometry.die) / 2


def _into_table(geometry: Geometry, piece: int, pose: Pose) -> float:
    x, y, z = abs(pose[0]), pose[1], abs(pose[2])
    half = geometry.area / 2
    from_area = math.hypot(max(0, x - half), max(0, y), max(0, z - half))
    return _core(geometry, piece) - min(from_area, y + geometry.height, geometry.wall - max(x, z))


def _into_piece(geometry: Geometry, scene: Scene, first: int, second: int) -> float:
    """How far the ball inside one piece is in the other: in its ball, or for a puck, in itself."""
    ball, other = sorted((first, second))
    apart = math.dist(scene[ball][:3], scene[other][:3])
    if other not in PUCKS or apart > 2 * geometry.die:
        return _core(geometry, ball) + _core(geometry, other) - apart
    x, y, z, w = scene[other][3:]
    axis = (2 * (x * y - z * w), 1 - 2 * (x * x + z * z), 2 * (y * z + x * w))
    along = abs(sum(axis[i] * (scene[ball][i] - scene[other][i]) for i in range(3)))
    across = math.sqrt(max(0, apart**2 - along**2))
    outside = max(0, along - geometry.puck_height / 2), max(0, across - geometry.puck_radius)
    return _core(geometry, ball) - math.hypot(*outside)
