/** Builds the parts of a Rapier world from a plan. */
import * as rapier from "@dimforge/rapier3d/rapier_wasm3d_bg.js";
import type { Block, Body, Plan, Vector } from "./plan.ts";
import { applySettings } from "./snapshot.ts";

/** In the order in which Rapier takes them. */
export type Parts = [
  gravity: rapier.RawVector,
  parameters: rapier.RawIntegrationParameters,
  islands: rapier.RawIslandManager,
  broadPhase: rapier.RawBroadPhase,
  narrowPhase: rapier.RawNarrowPhase,
  bodies: rapier.RawRigidBodySet,
  colliders: rapier.RawColliderSet,
  softBodies: rapier.RawSoftBodySet,
  joints: rapier.RawImpulseJointSet,
  multibodyJoints: rapier.RawMultibodyJointSet,
];

export interface Built {
  parts: Parts;
  /** The handle of each of the plan's bodies. */
  bodies: number[];
  /** The handle of each block's collider, and then of each body's. */
  colliders: number[];
}

/** Marks an object in Rapier's memory to be freed when the world has been built. */
type Lend = <T extends { free(): void }>(object: T) => T;

const ORIGIN: Vector = [0, 0, 0];
const COMBINE = { average: 0, min: 1, multiply: 2 };
const BY_MASS = 1;
const ALL_GROUPS = 0xffffffff;
const DYNAMIC_WITH_ANY = 15;
const CONTACT_FORCE_EVENTS = 2;

export function build(plan: Plan): Built {
  const lent: { free(): void }[] = [];
  const lend: Lend = (object) => {
    lent.push(object);
    return object;
  };
  try {
    const draft = emptyWorld(plan);
    draft.forEach(lend);
    const bodies = plan.bodies.map((body) => addBody(draft, body, lend));
    const parts = withSettings(draft, plan, lend);
    const colliders = [
      ...plan.blocks.map((block) => addCollider(parts, blockCollider(block), lend)),
      ...plan.bodies.map((body, index) =>
        addCollider(parts, bodyCollider(body, bodies[index], plan.knock_force), lend),
      ),
    ];
    return { parts, bodies, colliders };
  } finally {
    for (const object of lent) object.free();
  }
}

function emptyWorld({ gravity, solver }: Plan): Parts {
  const parameters = new rapier.RawIntegrationParameters();
  parameters.dt = solver.step;
  parameters.numSolverIterations = solver.iterations;
  parameters.normalizedPredictionDistance = solver.prediction_distance;
  return [
    new rapier.RawVector(0, -gravity, 0),
    parameters,
    new rapier.RawIslandManager(),
    new rapier.RawBroadPhase(),
    new rapier.RawNarrowPhase(),
    new rapier.RawRigidBodySet(),
    new rapier.RawColliderSet(),
    new rapier.RawSoftBodySet(),
    new rapier.RawImpulseJointSet(),
    new rapier.RawMultibodyJointSet(),
  ];
}

/** A copy of a world that has bodies but no colliders yet, with the rest of the settings. */
function withSettings(draft: Parts, plan: Plan, lend: Lend): Parts {
  const serializer = lend(new rapier.RawSerializationPipeline());
  const snapshot = given(serializer.serializeAll(...draft));
  applySettings(snapshot, plan.solver, plan.bodies.length);
  const copy = lend(given(serializer.deserializeAll(snapshot)));
  return [
    given(copy.takeGravity()),
    given(copy.takeIntegrationParameters()),
    given(copy.takeIslandManager()),
    given(copy.takeBroadPhase()),
    given(copy.takeNarrowPhase()),
    given(copy.takeBodies()),
    given(copy.takeColliders()),
    given(copy.takeSoftBodies()),
    given(copy.takeImpulseJoints()),
    given(copy.takeMultibodyJoints()),
  ];
}

function addBody(parts: Parts, body: Body, lend: Lend): number {
  const [x, y, z, i, j, k, w] = body.pose;
  const norm = Math.sqrt(i * i + j * j + k * k + w * w);
  const zero = lend(new rapier.RawVector(...ORIGIN));
  const freeAxes = [true, true, true] as const;
  return parts[5].createRigidBody(
    /* enabled */ true,
    lend(new rapier.RawVector(x, y, z)),
    lend(new rapier.RawRotation(i / norm, j / norm, k / norm, w / norm)),
    /* gravity scale */ 1,
    /* mass besides the collider's */ 0,
    /* mass only */ true,
    /* centre of mass */ zero,
    lend(new rapier.RawVector(...body.velocity)),
    lend(new rapier.RawVector(...body.spin)),
    /* inertia */ zero,
    lend(rapier.RawRotation.identity()),
    ...freeAxes,
    ...freeAxes,
    /* linear damping */ 0,
    /* angular damping */ 0,
    rapier.RawRigidBodyType.Dynamic,
    /* can sleep */ true,
    /* sleeping */ false,
    /* soft CCD */ 0,
    /* CCD */ false,
    /* dominance */ 0,
    /* more solver iterations */ 0,
    /* more PGS iterations */ 0,
  );
}

interface Collider {
  shape: rapier.RawShape;
  centre: Vector;
  mass: number;
  friction: number;
  bounce: number;
  frictionRule: number;
  bounceRule: number;
  knockForce: number | null;
  parent: number | null;
}

function blockCollider({ half, centre, friction, bounce }: Block): Collider {
  return {
    shape: rapier.RawShape.cuboid(...half),
    centre,
    mass: 0,
    friction,
    bounce,
    frictionRule: COMBINE.multiply,
    bounceRule: COMBINE.min,
    knockForce: null,
    parent: null,
  };
}

function bodyCollider(body: Body, parent: number, knockForce: number | null): Collider {
  const [half, rise] = [body.width / 2, body.height / 2];
  return {
    shape:
      body.kind === "die"
        ? rapier.RawShape.cuboid(half, rise, half)
        : rapier.RawShape.cylinder(rise, half),
    centre: ORIGIN,
    mass: body.mass,
    friction: body.friction,
    bounce: body.bounce,
    frictionRule: COMBINE.average,
    bounceRule: COMBINE.average,
    knockForce,
    parent,
  };
}

function addCollider(parts: Parts, collider: Collider, lend: Lend): number {
  const zero = lend(new rapier.RawVector(...ORIGIN));
  const unturned = lend(rapier.RawRotation.identity());
  const handle = parts[6].createCollider(
    /* enabled */ true,
    lend(collider.shape),
    lend(new rapier.RawVector(...collider.centre)),
    unturned,
    BY_MASS,
    collider.mass,
    /* centre of mass */ zero,
    /* inertia */ zero,
    unturned,
    /* density */ 1,
    collider.friction,
    collider.bounce,
    collider.frictionRule,
    collider.bounceRule,
    /* sensor */ false,
    ALL_GROUPS,
    ALL_GROUPS,
    DYNAMIC_WITH_ANY,
    /* hooks */ 0,
    collider.knockForce === null ? 0 : CONTACT_FORCE_EVENTS,
    collider.knockForce ?? 0,
    /* skin */ 0,
    collider.parent !== null,
    collider.parent ?? 0,
    parts[5],
  );
  return given(handle);
}

function given<T>(value: T | undefined): T {
  if (value === undefined) throw new Error("Rapier could not build the world");
  return value;
}
