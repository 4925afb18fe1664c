/** A matrix product for the Knucklebones network, since numpy has no BLAS in a browser. */

import type { PyodideAPI } from "pyodide";
import kernel from "../../generated/matrices.json" with { type: "json" };

type Multiply = (a: number, b: number, c: number, ...sizes: number[]) => void;

/** Give Python the module `dicearena_matrices`. With no SIMD it gets none, and uses numpy's own. */
export async function addMatrices(pyodide: PyodideAPI): Promise<void> {
  const bytes = new Uint8Array(kernel);
  if (!WebAssembly.validate(bytes)) return;
  const { exports } = (await WebAssembly.instantiate(bytes)).instance;
  const own = new Uint8Array((exports.memory as WebAssembly.Memory).buffer);
  const emscripten = (pyodide as unknown as { _module: { HEAPU8: Uint8Array } })._module;

  /** `a`, `b` and `c` are addresses in Python's memory, as matrices.wat describes them. */
  const multiply: Multiply = (a, b, c, rows, depth, width) => {
    const heap = emscripten.HEAPU8;
    const [sizeA, sizeB, sizeC] = [4 * rows * depth, 4 * depth * width, 4 * rows * width];
    own.set(heap.subarray(a, a + sizeA), 0);
    own.set(heap.subarray(b, b + sizeB), sizeA);
    (exports.multiply as Multiply)(0, sizeA, sizeA + sizeB, rows, depth, width);
    heap.set(own.subarray(sizeA + sizeB, sizeA + sizeB + sizeC), c);
  };
  pyodide.registerJsModule("dicearena_matrices", { multiply });
}
