/** Gives Python the module behind `dicearena.physics.World` in a browser. */
import type { PyodideInterface } from "pyodide";

/** Starts Rapier from the bytes of its `rapier_wasm3d_bg.wasm`. Call it once. */
export async function loadPhysics(
  pyodide: Pick<PyodideInterface, "registerJsModule">,
  wasm: BufferSource,
): Promise<void> {
  const { startRapier, World } = await import("./world");
  await startRapier(wasm);
  pyodide.registerJsModule("dicearena_rapier", {
    create: (plan: string) => new World(JSON.parse(plan)),
  });
}
