/**
 * A world on Rapier's raw bindings. Its wrapper classes need a bundler that imports WebAssembly,
 * and walk every body after each step.
 */
import * as rapier from "@dimforge/rapier3d/rapier_wasm3d_bg.js";
import { build, type Parts } from "./build.ts";
import type { Plan } from "./plan.ts";

const NO_HOOKS = [undefined, null, null] as unknown as [object, () => void, () => void];
const scratch = new Float32Array(4);

export async function startRapier(wasm: BufferSource): Promise<WebAssembly.Memory> {
  const imports = { "./rapier_wasm3d_bg.js": rapier as object as WebAssembly.ModuleImports };
  const { instance } = await WebAssembly.instantiate(wasm, imports);
  rapier.__wbg_set_wasm(instance.exports);
  return instance.exports.memory as WebAssembly.Memory;
}

export class World {
  private readonly plan: Plan;
  private readonly parts: Parts;
  private readonly bodies: rapier.RawRigidBodySet;
  private readonly pipeline = new rapier.RawPhysicsPipeline();
  private readonly ccd = new rapier.RawCCDSolver();
  private readonly events = new rapier.RawEventQueue(false);
  private readonly handles: number[];
  private readonly colliders: number[];
  private readonly awake: Set<number>;

  constructor(plan: Plan) {
    this.plan = plan;
    const built = build(plan);
    this.parts = built.parts;
    this.bodies = built.parts[5];
    this.handles = built.bodies;
    this.colliders = built.colliders;
    this.awake = new Set(built.bodies);
    this.pipeline.set_profiler_enabled(false);
  }

  /**
   * Steps, and reports in one array:
   * - how many bodies are awake, and how many follow;
   * - the id, whether it is seen to move, and the pose of each, those awake first;
   * - for each knock, the numbers of its two colliders and its force.
   */
  advance(frames: number): Float32Array {
    const moved = new Set(this.awake);
    for (let frame = 0; frame < frames; frame++) {
      this.stepFrame();
      for (const handle of this.awake) moved.add(handle);
    }
    const changed = new Set([...this.awake, ...moved]);
    const report = [this.awake.size, changed.size];
    for (const handle of changed) this.describe(handle, report);
    this.events.drainContactForceEvents((event: rapier.RawContactForceEvent) => {
      report.push(
        this.colliders.indexOf(event.collider1()),
        this.colliders.indexOf(event.collider2()),
        event.total_force_magnitude(),
      );
      event.free();
    });
    return new Float32Array(report);
  }

  damp(id: number, rate: number): void {
    this.bodies.rbSetLinearDamping(this.handleOf(id), rate);
    this.bodies.rbSetAngularDamping(this.handleOf(id), rate);
  }

  remove(id: number): void {
    const [, , islands, , , bodies, ...rest] = this.parts;
    bodies.remove(this.handleOf(id), islands, ...rest);
    this.awake.delete(this.handleOf(id));
  }

  /** Rapier's memory is not collected: Python calls this when it drops its world. */
  free(): void {
    for (const part of [...this.parts, this.pipeline, this.ccd, this.events]) part.free();
  }

  private stepFrame(): void {
    const { pipeline, parts, ccd, events, plan, awake } = this;
    for (let step = 0; step < plan.steps; step++) {
      if (plan.knock_force === null) pipeline.step(...parts, ccd);
      else pipeline.stepWithEvents(...parts, ccd, events, ...NO_HOOKS);
    }
    awake.clear();
    parts[2].forEachActiveRigidBodyHandle((handle: number) => void awake.add(handle));
  }

  private handleOf(id: number): number {
    return this.handles[this.plan.bodies.findIndex((body) => body.id === id)];
  }

  private describe(handle: number, report: number[]): void {
    const { bodies, plan } = this;
    const fast = () => scratch[0] ** 2 + scratch[1] ** 2 + scratch[2] ** 2 > plan.seen_speed ** 2;
    bodies.rbLinvel(handle, scratch);
    const slides = fast();
    bodies.rbAngvel(handle, scratch);
    report.push(plan.bodies[this.handles.indexOf(handle)].id, Number(slides || fast()));
    bodies.rbTranslation(handle, scratch);
    report.push(scratch[0], scratch[1], scratch[2]);
    bodies.rbRotation(handle, scratch);
    report.push(...scratch);
  }
}
