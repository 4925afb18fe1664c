"""A world on Rapier's Python build. This is the only module that imports that."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator
from functools import cache
from typing import TYPE_CHECKING

from dicearena.physics.availability import has_rapier, require_rapier
from dicearena.physics.bodies import GRAVITY, Block, Body
from dicearena.physics.interface import BaseWorld, Knock, Owner, knock
from dicearena.physics.motion import Pose
from dicearena.physics.settings import (
    FINE,
    KNOCK_FORCE,
    POLISH,
    ROUGH,
    SEEN_SPEED,
    STEP_RATE,
    STEPS,
    Solver,
)

if TYPE_CHECKING or has_rapier():
    import rapier3d as rapier


class NativeWorld(BaseWorld):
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
        solver = ROUGH if rough else FINE
        _configure(self._world.integration_parameters, solver)
        self._events = rapier.ChannelEventCollector()
        if heard:
            # Rapier's stubs leave its own collector out of the type of a handler.
            self._world.event_handler = self._events  # type: ignore[assignment]
        self._owners: dict[rapier.ColliderHandle, Owner] = {}
        self._handles: dict[int, rapier.RigidBodyHandle] = {}
        self._ids: dict[rapier.RigidBodyHandle, int] = {}
        self._bodies: dict[int, rapier.RigidBody] = {}
        for block in blocks:
            self._owners[self._world.add_collider(_block(block))] = (None, block.kind)
        for body in bodies:
            self._add(body, solver, heard)

    def _add(self, body: Body, solver: Solver, heard: bool) -> None:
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
            shape = shape.contact_force_event_threshold(KNOCK_FORCE)
        self._owners[self._world.add_collider(shape, handle)] = (body.id, body.solid.kind)
        # Leave falling asleep to Rapier: a body put to sleep by hand can wake without its
        # contacts, and sink through the floor.
        live = self._world.rigid_bodies[handle]
        activation = live.activation
        activation.linear_threshold = solver.rest_speed
        activation.angular_threshold = solver.rest_spin
        activation.time_until_sleep = solver.sleep_after
        live.activation = activation
        self._handles[body.id] = handle
        self._ids[handle] = body.id
        self._bodies[body.id] = live

    def advance(self, frames: int = 1) -> None:
        step = self._world.step
        for _ in range(frames * STEPS):
            step()

    def awake(self) -> list[int]:
        return [self._ids[handle] for handle in self._world.active_bodies()]

    def is_moving(self, body: int) -> bool:
        live = self._bodies[body]
        return live.linvel.norm() > SEEN_SPEED or live.angvel.norm() > SEEN_SPEED

    def pose(self, body: int) -> Pose:
        live = self._bodies[body]
        turn = live.rotation
        return (*live.translation.to_tuple(), turn.i, turn.j, turn.k, turn.w)

    def poses(self) -> dict[int, Pose]:
        return {body: self.pose(body) for body in self._bodies}

    def damp(self, body: int, rate: float) -> None:
        live = self._bodies[body]
        live.linear_damping = live.angular_damping = rate

    def remove(self, body: int) -> None:
        del self._bodies[body]
        self._world.remove_body(self._handles.pop(body))

    def knocks(self) -> Iterator[Knock]:
        for event in self._events.drain_contact_force_events():
            first, second = self._owners[event.collider1], self._owners[event.collider2]
            yield knock(first, second, event.total_force_magnitude / STEP_RATE)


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


def _configure(parameters: rapier.IntegrationParameters, solver: Solver) -> None:
    parameters.dt = solver.step
    parameters.num_solver_iterations = solver.iterations
    parameters.friction_model = (
        rapier.FrictionModel.COULOMB if solver.coulomb_friction else rapier.FrictionModel.SIMPLIFIED
    )
    parameters.contact_recycling = solver.contact_recycling
    parameters.contact_softness = rapier.SpringCoefficients(solver.stiffness, solver.damping_ratio)
    parameters.static_contact_softness = rapier.SpringCoefficients(
        solver.block_stiffness, solver.damping_ratio
    )
    parameters.normalized_prediction_distance = solver.prediction_distance
    parameters.normalized_max_corrective_velocity = solver.max_corrective_speed
    parameters.normalized_max_linear_velocity = solver.max_speed


def _block(block: Block) -> rapier.ColliderBuilder:
    return (
        rapier.Collider.cuboid(*block.half)
        .translation(block.centre)
        .friction(block.grip / POLISH)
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
    return shape.mass(solid.mass).friction(solid.friction * POLISH).restitution(solid.bounce)
