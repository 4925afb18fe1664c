"""Turns a world's run into a `Motion`, and a track back into poses."""

import base64
import math
import struct
from collections.abc import Iterable

from dicearena.physics.motion import Impact, Motion, Pose, Track
from dicearena.physics.world import FPS, World

Key = tuple[int, Pose]

_ROW = struct.Struct("<8h")
_PER_CM = 100
_UNIT = 32767

_LOUDEST = 1000.0
"""The impulse, in g cm/s, of a knock of strength 1."""
_MAX_IMPACTS = 48


class Recorder:
    """Call `sample` as the world advances, as often as the action needs, and then `motion`."""

    def __init__(self, world: World) -> None:
        self._world = world
        self._frame = 0
        self._keys = {body: [(0, pose)] for body, pose in world.poses().items()}
        self._impacts: list[Impact] = []

    def sample(self, frame: int) -> None:
        world, awake = self._world, self._world.awake()
        for body in awake:
            keys = self._keys[body]
            if keys[-1][0] != self._frame:
                keys.append((self._frame, keys[-1][1]))
            keys.append((frame, world.pose(body)))
        loudest = {}
        for body, against, impulse in sorted(world.knocks(), key=lambda knock: knock[2]):
            loudest[body, against] = impulse
        for (body, against), impulse in loudest.items():
            strength = round(min(1.0, math.sqrt(impulse / _LOUDEST)), 2)
            self._impacts.append(Impact(round(frame / FPS, 3), body, against, strength))
        self._frame = frame

    def motion(self) -> Motion:
        paths = {body: path for body, keys in self._keys.items() if (path := _moving(keys))}
        tracks = tuple(track_of(body, path) for body, path in paths.items())
        last = max((path[-1][0] for path in paths.values()), default=0)
        heard = (impact for impact in self._impacts if impact.piece in paths)
        loudest = sorted(heard, key=lambda impact: -impact.strength)[:_MAX_IMPACTS]
        impacts = tuple(sorted(loudest, key=lambda impact: impact.time))
        return Motion(FPS, last + 1, tracks, impacts)


def track_of(piece: int, keys: Iterable[Key]) -> Track:
    """The track that holds these frame numbers and poses."""
    return Track(piece, base64.b64encode(b"".join(_row(*key) for key in keys)).decode("ascii"))


def keys_of(track: Track) -> list[Key]:
    """The frame numbers and poses that a track holds."""
    return [
        (frame, (x / _PER_CM, y / _PER_CM, z / _PER_CM, i / _UNIT, j / _UNIT, k / _UNIT, w / _UNIT))
        for frame, x, y, z, i, j, k, w in _ROW.iter_unpack(base64.b64decode(track.keys))
    ]


def _moving(keys: list[Key]) -> list[Key]:
    """Drop the keyframes in the middle of a standstill, or all of them if nothing moved."""
    kept = []
    shown, skipped = keys[0][1], True
    previous = keys[0]
    for key in keys[1:]:
        # A hundredth of a centimetre, or about a degree, is too little to see.
        moved = math.dist(key[1], shown) > 0.01
        if moved:
            if skipped:
                kept.append(previous)
            kept.append(key)
            shown = key[1]
        previous, skipped = key, not moved
    return kept


def _row(frame: int, pose: Pose) -> bytes:
    x, y, z, i, j, k, w = pose
    return _ROW.pack(
        frame,
        round(x * _PER_CM),
        round(y * _PER_CM),
        round(z * _PER_CM),
        round(i * _UNIT),
        round(j * _UNIT),
        round(k * _UNIT),
        round(w * _UNIT),
    )
