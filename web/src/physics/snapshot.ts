/**
 * Settings that Rapier's JavaScript build has no setter for, written into a snapshot of the world.
 *
 * The offsets are those of one version. To find them in another, change a setting in the Python
 * build of the same engine and compare `to_bytes()` before and after.
 */
import type { Solver } from "./plan.ts";

const FIRST_BODY = 1816;
const BODY_SIZE = 421;

export function applySettings(snapshot: Uint8Array, solver: Solver, bodies: number): void {
  const view = new DataView(snapshot.buffer, snapshot.byteOffset, snapshot.byteLength);

  function expect(found: boolean, offset: number) {
    if (!found) throw new Error(`Rapier's snapshot lacks the expected default at byte ${offset}`);
  }
  function number(offset: number, standard: number, value: number) {
    expect(view.getFloat32(offset, true) === Math.fround(standard), offset);
    view.setFloat32(offset, value, true);
  }
  function flag(offset: number, standard: boolean, value: boolean) {
    expect(view.getUint8(offset) === Number(standard), offset);
    view.setUint8(offset, Number(value));
  }

  number(20, 30, solver.stiffness);
  number(24, 10, solver.damping_ratio);
  number(28, 60, solver.block_stiffness);
  number(32, 10, solver.damping_ratio);
  number(132, 3, solver.max_corrective_speed);
  number(140, 400, solver.max_speed);
  flag(177, true, solver.contact_recycling);
  flag(184, false, solver.coulomb_friction);
  for (let body = 0; body < bodies; body++) {
    const allowFastRotation = FIRST_BODY + body * BODY_SIZE;
    flag(allowFastRotation, false, true);
    number(allowFastRotation + 9, 0.05, solver.rest_speed);
    number(allowFastRotation + 13, 0.5, solver.rest_spin);
    number(allowFastRotation + 17, 0.5, solver.sleep_after);
  }
}
