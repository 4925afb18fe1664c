/** The page's runtime in a worker that evaluates whatever Python it is sent. */

import { type Python, startPython } from "../python/boot.ts";

let python: Python | undefined;

self.onmessage = async ({ data }: MessageEvent<string>) => {
  try {
    python ??= await startPython(new URL(".", location.href).href, "en");
    for (const pack of ["numpy", "weights", "rapier"] as const) await python.load(pack);
    postMessage({ value: await python.pyodide.runPythonAsync(data) });
  } catch (error) {
    postMessage({ error: String(error) });
  }
};
