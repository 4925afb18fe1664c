/** Gives Python the module behind `dicearena.physics.World` in a browser. */
import type { PyodideInterface } from "pyodide";
import { startRapier, World } from "./world.ts";

/**
 * Starts Rapier from the bytes of its `rapier_wasm3d_bg.wasm`. Call it once.
 *
 * Only those bytes are fetched late. The script around them is small, and a browser would not try
 * again to import one whose download had broken off.
 */
export async function loadPhysics(
  pyodide: Pick<PyodideInterface, "registerJsModule">,
  wasm: BufferSource,
): Promise<void> {
  const memory = await startRapier(wasm);
  pyodide.registerJsModule("dicearena_rapier", {
    create: (plan: string) => new World(JSON.parse(plan)),
    memory_size: () => memory.buffer.byteLength,
  });
}
