let known: boolean | undefined;

/** Whether this browser can draw in 3D. Ask before importing anything that needs three.js. */
export function hasWebGL(): boolean {
  if (known === undefined) {
    const context = document.createElement("canvas").getContext("webgl2");
    known = context !== null;
    context?.getExtension("WEBGL_lose_context")?.loseContext();
  }
  return known;
}
