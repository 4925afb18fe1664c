"""A world on Rapier's JavaScript build, under Pyodide. web/src/physics is the other half.

A call into JavaScript is dear, so `advance` brings back all that changed, and reading makes none.
"""

import json
import struct
import weakref
from collections.abc import Iterable, Iterator
from dataclasses import asdict
from importlib import import_module

from dicearena.physics import settings
from dicearena.physics.bodies import GRAVITY, Block, Body
from dicearena.physics.interface import BaseWorld, Knock, Owner, knock
from dicearena.physics.motion import Pose

BRIDGE = "dicearena_rapier"
"""The module that `loadPhysics` registers. Until then, making a world fails to import it."""

_SOLVERS = {False: asdict(settings.FINE), True: asdict(settings.ROUGH)}
_COUNTS = struct.Struct("<2f")
_BODY = struct.Struct("<9f")
_KNOCK = struct.Struct("<3f")


class BrowserWorld(BaseWorld):
    def __init__(
        self,
        blocks: Iterable[Block],
        bodies: Iterable[Body],
        *,
        rough: bool = False,
        heard: bool = False,
    ) -> None:
        blocks, bodies = list(blocks), list(bodies)
        plan = {
            "gravity": GRAVITY,
            "solver": _SOLVERS[rough],
            "steps": settings.STEPS,
            "seen_speed": settings.SEEN_SPEED,
            "knock_force": settings.KNOCK_FORCE if heard else None,
            "blocks": [_block(block) for block in blocks],
            "bodies": [_body(body) for body in bodies],
        }
        self._world = import_module(BRIDGE).create(json.dumps(plan))
        weakref.finalize(self, self._world.free)
        self._advance = self._world.advance
        self._owners: list[Owner] = [(None, block.kind) for block in blocks]
        self._owners += [(body.id, body.solid.kind) for body in bodies]
        self._poses = {body.id: body.pose for body in bodies}
        self._awake: list[int] = []
        self._moving: dict[int, float] = {}
        self._damping: dict[int, float] = {}
        self._knocks: list[Knock] = []

    def advance(self, frames: int = 1) -> None:
        report = self._advance(frames).to_bytes()
        awake, changed = _COUNTS.unpack_from(report)
        end = _COUNTS.size + int(changed) * _BODY.size
        ids = []
        for row in _BODY.iter_unpack(report[_COUNTS.size : end]):
            body = int(row[0])
            ids.append(body)
            self._moving[body] = row[1]
            self._poses[body] = row[2:]
        self._awake = ids[: int(awake)]
        for first, second, force in _KNOCK.iter_unpack(report[end:]):
            owners = self._owners[int(first)], self._owners[int(second)]
            self._knocks.append(knock(*owners, force / settings.STEP_RATE))

    def awake(self) -> list[int]:
        return self._awake.copy()

    def is_moving(self, body: int) -> bool:
        return bool(self._moving[body])

    def pose(self, body: int) -> Pose:
        return self._poses[body]

    def poses(self) -> dict[int, Pose]:
        return self._poses.copy()

    def damp(self, body: int, rate: float) -> None:
        if self._damping.get(body) != rate:
            self._damping[body] = rate
            self._world.damp(body, rate)

    def remove(self, body: int) -> None:
        del self._poses[body]
        self._awake = [other for other in self._awake if other != body]
        self._world.remove(body)

    def knocks(self) -> Iterator[Knock]:
        heard, self._knocks = self._knocks, []
        return iter(heard)


def _block(block: Block) -> dict[str, object]:
    return {
        "centre": block.centre,
        "half": block.half,
        "friction": block.grip / settings.POLISH,
        "bounce": block.bounce,
    }


def _body(body: Body) -> dict[str, object]:
    solid = body.solid
    return {
        "id": body.id,
        "kind": solid.kind,
        "width": solid.width,
        "height": solid.height,
        "mass": solid.mass,
        "friction": solid.friction * settings.POLISH,
        "bounce": solid.bounce,
        "pose": body.pose,
        "velocity": body.velocity,
        "spin": body.spin,
    }
