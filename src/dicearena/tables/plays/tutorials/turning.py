"""Give the dice of a simulated shot other faces, and leave their paths as they were."""

import math
from collections.abc import Sequence
from dataclasses import replace

from dicearena.highdice.events import SIDE_FACES, FallenDie, Flicked, Geometry
from dicearena.highdice.geometry import on_area
from dicearena.highdice.rules import Face
from dicearena.physics.motion import Pose, Track
from dicearena.physics.poses import Rotation, rounded, upright
from dicearena.physics.recording import keys_of, track_of


def with_faces(shot: Flicked, faces: Sequence[Face], geometry: Geometry) -> Flicked:
    """The same shot, with the fallen dice ending on these faces.

    A cube that is turned on to other sides fills the same space. Each is turned as it goes over
    the edge, where it moves too fast for that to show.
    """
    pairs = list(zip(shot.fallen, faces, strict=False))
    turns = {die.id: _turn(face, die.face) for die, face in pairs}

    def turned(track: Track) -> Track:
        turn = turns[track.piece]
        keys = [
            (frame, pose if on_area(geometry, pose) else _turned(pose, turn))
            for frame, pose in keys_of(track)
        ]
        return track_of(track.piece, keys)

    tracks = (turned(track) if track.piece in turns else track for track in shot.motion.tracks)
    pieces = (
        replace(piece, pose=rounded(_turned(piece.pose, turns[piece.id])))
        if piece.id in turns
        else piece
        for piece in shot.pieces
    )
    return replace(
        shot,
        motion=replace(shot.motion, tracks=tuple(tracks)),
        pieces=tuple(pieces),
        fallen=tuple(FallenDie(die.id, face) for die, face in pairs),
    )


def _turn(face: Face, to_place_of: Face) -> Rotation:
    """The turn of a die, in its own frame, that brings one face to where another was."""
    x, y, z, w = upright((0, 0, 0), SIDE_FACES.index(to_place_of))[3:]
    return _product((-x, -y, -z, w), upright((0, 0, 0), SIDE_FACES.index(face))[3:])


def _turned(pose: Pose, turn: Rotation) -> Pose:
    x, y, z, w = _product(pose[3:], turn)
    length = math.hypot(x, y, z, w)
    return (*pose[:3], x / length, y / length, z / length, w / length)


def _product(first: Rotation, second: Rotation) -> Rotation:
    a, b, c, d = first
    x, y, z, w = second
    return (
        d * x + a * w + b * z - c * y,
        d * y - a * z + b * w + c * x,
        d * z + a * y - b * x + c * w,
        d * w - a * x - b * y - c * z,
    )
