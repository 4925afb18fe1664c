"""A world of dice and pucks. This is the only module that imports Rapier."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator
from functools import cache
from typing import TYPE_CHECKING, Literal

from dicearena.physics.availability import has_rapier, require_rapier
from dicearena.physics.bodies import GRAVITY, Block, Body
from dicearena.physics.motion import Pose

if TYPE_CHECKING or has_rapier():
    import rapier3d as rapier

FPS = 120
"""A world advances one frame at a time, and each frame is a few steps of the solver."""

Kind = Literal["die", "puck", "area", "table", "wall"]

_STEPS = 4
_POLISH = 0.1
"""Pieces are smooth: between two of them, friction is this share of their mean friction."""
_REST_SPEED = 0.3
_REST_SPIN = 0.3
_SLEEP_AFTER = 0.08
_FAINTEST_KNOCK = 60.0
"""In g cm/s: an impulse below this is no more than the weight of a stack."""


class World:
    """Fixed blocks and moving bodies. The same start repeats bit for bit on one machine.

    A `rough` world is cheaper and a little less true: it is for trying shots.
    Only a world that is `heard` reports its knocks.
    """

    def __init__(
        self,
        blocks: Iterable[Block],
        bodies: Iterable[Body],
        *,
        rough: bool = False,
        heard: bool = False,
    ) -> None:
        require_rapier()
        _use_one_thread()
        self._world = rapier.PhysicsWorld(gravity=(0, -GRAVITY, 0))
        _configure(self._world.integration_parameters, rough)
        self._events = rapier.ChannelEventCollector()
        if heard:
            # Rapier's stubs leave its own collector out of the type of a handler.
            self._world.event_handler = self._events  # type: ignore[assignment]
        self._owners: dict[rapier.ColliderHandle, tuple[int | None, Kind]] = {}
        self._handles: dict[int, rapier.RigidBodyHandle] = {}
        self._ids: dict[rapier.RigidBodyHandle, int] = {}
        self._bodies: dict[int, rapier.RigidBody] = {}
        for block in blocks:
            self._owners[self._world.add_collider(_block(block))] = (None, block.kind)
        for body in bodies:
            self._add(body, heard)

    def _add(self, body: Body, heard: bool) -> None:
        x, y, z, i, j, k, w = body.pose
        handle = self._world.add_body(
            rapier.RigidBody.dynamic()
            .position(rapier.Isometry3((x, y, z), rapier.Rotation3.from_quaternion(w, i, j, k)))
            .linvel(body.velocity)
            .angvel(body.spin)
            .allow_fast_rotation(True)
        )
        shape = _shape(body)
        if heard:
            shape = shape.active_events(rapier.ActiveEvents.CONTACT_FORCE_EVENTS)
            shape = shape.contact_force_event_threshold(_FAINTEST_KNOCK * FPS * _STEPS)
        self._owners[self._world.add_collider(shape, handle)] = (body.id, body.solid.kind)
        # Leave falling asleep to Rapier: a body put to sleep by hand can wake without its
        # contacts, and sink through the floor.
        live = self._world.rigid_bodies[handle]
        activation = live.activation
        activation.linear_threshold = _REST_SPEED
        activation.angular_threshold = _REST_SPIN
        activation.time_until_sleep = _SLEEP_AFTER
        live.activation = activation
        self._handles[body.id] = handle
        self._ids[handle] = body.id
        self._bodies[body.id] = live

    def advance(self, frames: int = 1) -> None:
        step = self._world.step
        for _ in range(frames * _STEPS):
            step()

    def awake(self) -> list[int]:
        """The bodies that have not yet lain still for long enough to sleep."""
        return [self._ids[handle] for handle in self._world.active_bodies()]

    def is_moving(self, body: int) -> bool:
        """Whether a body moves enough to be seen. It stops doing so well before it sleeps."""
        live = self._bodies[body]
        return live.linvel.norm() > 1 or live.angvel.norm() > 1

    def pose(self, body: int) -> Pose:
        live = self._bodies[body]
        turn = live.rotation
        return (*live.translation.to_tuple(), turn.i, turn.j, turn.k, turn.w)

    def poses(self) -> dict[int, Pose]:
        return {body: self.pose(body) for body in self._bodies}

    def damp(self, body: int, rate: float) -> None:
        """From now on the body loses its speed and spin at `rate` a second."""
        live = self._bodies[body]
        live.linear_damping = live.angular_damping = rate

    def remove(self, body: int) -> None:
        """Lift a body out, and wake whatever leant on it."""
        del self._bodies[body]
        self._world.remove_body(self._handles.pop(body))

    def knocks(self) -> Iterator[tuple[int, Kind, float]]:
        """Each knock since the last call: the body, what it met, and the impulse in g cm/s."""
        for event in self._events.drain_contact_force_events():
            body, kind = self._owners[event.collider1]
            other, other_kind = self._owners[event.collider2]
            impulse = event.total_force_magnitude / (FPS * _STEPS)
            if body is not None:
                yield body, other_kind, impulse
            elif other is not None:
                yield other, kind, impulse


@cache
def _use_one_thread() -> None:
    """Limit Rapier's thread pool to one thread. It reads this variable only once.

    A world this small is fastest on the calling thread. `set_num_threads(1)` does not do that: it
    hands every step to a second thread and waits, which doubles the time.
    """
    name = "RAYON_NUM_THREADS"
    before = os.environ.get(name)
    os.environ[name] = "1"
    _ = rapier.PhysicsWorld().num_threads
    if before is None:
        del os.environ[name]
    else:
        os.environ[name] = before


def _configure(parameters: rapier.IntegrationParameters, rough: bool) -> None:
    parameters.dt = 1 / (FPS * _STEPS)
    parameters.length_unit = 1
    parameters.num_solver_iterations = 2 if rough else 4
    parameters.num_internal_pgs_iterations = 1
    parameters.friction_model = (
        rapier.FrictionModel.SIMPLIFIED if rough else rapier.FrictionModel.COULOMB
    )
    parameters.contact_recycling = False
    parameters.contact_softness = rapier.SpringCoefficients(120, 10)
    parameters.static_contact_softness = rapier.SpringCoefficients(240, 10)
    parameters.normalized_prediction_distance = 0.1
    parameters.normalized_max_corrective_velocity = 10
    parameters.normalized_max_linear_velocity = 2000


def _block(block: Block) -> rapier.ColliderBuilder:
    return (
        rapier.Collider.cuboid(*block.half)
        .translation(block.centre)
        .friction(block.grip / _POLISH)
        .friction_combine_rule(rapier.CoefficientCombineRule.MULTIPLY)
        .restitution(block.bounce)
        .restitution_combine_rule(rapier.CoefficientCombineRule.MIN)
    )


def _shape(body: Body) -> rapier.ColliderBuilder:
    solid = body.solid
    half, rise = solid.width / 2, solid.height / 2
    shape = (
        rapier.Collider.cuboid(half, rise, half)
        if solid.kind == "die"
        else rapier.Collider.cylinder(rise, half)
    )
    return shape.mass(solid.mass).friction(solid.friction * _POLISH).restitution(solid.bounce)
