/** Our Python in a worker. docs/runtime.md says what is downloaded, and when. */

import type { PyodideAPI } from "pyodide";
import { loadPhysics } from "../physics/bridge.ts";
import { Download, type Fetch, type OnProgress } from "./download.ts";
import { type Glue, startInterpreter, unpack } from "./interpreter.ts";

export { DownloadError, type OnProgress } from "./download.ts";

export type Pack = "numpy" | "weights" | "rapier";

export interface Python {
  /** With the standard library, pydantic and `dicearena` ready to import. */
  pyodide: PyodideAPI;
  /** Add a pack, unless it is there. After a `DownloadError` this may be tried again. */
  load(pack: Pack, onProgress?: OnProgress): Promise<void>;
}

/** What differs outside a browser. */
export interface Platform {
  fetch: Fetch;
  indexURL?: string;
}

/**
 * `base` is the absolute address of the app. After a failure, try again in a new worker: a
 * browser remembers that a script could not be imported.
 */
export async function startPython(
  base: string,
  onProgress: OnProgress = () => {},
  platform: Platform = { fetch: (url) => fetch(url) },
): Promise<Python> {
  const names = ["glue", "interpreter", "stdlib", "pydantic", "app"] as const;
  const download = new Download(base, platform.fetch, [...names], onProgress);
  const [pyodide, ...packs] = await Promise.all([
    Promise.all([
      download.script<Glue>("glue"),
      download.bytes("interpreter").then((bytes) => WebAssembly.compile(bytes)),
      download.bytes("stdlib"),
    ]).then((parts) => startInterpreter(...parts, platform.indexURL)),
    download.bytes("pydantic"),
    download.bytes("app"),
  ]);

  function install(pack: Uint8Array): void {
    unpack(pyodide.FS, pack);
    pyodide.runPython("__import__('importlib').invalidate_caches()");
  }

  async function add(pack: Pack, onProgress: OnProgress): Promise<void> {
    const bytes = await new Download(base, platform.fetch, [pack], onProgress).bytes(pack);
    if (pack === "rapier") await loadPhysics(pyodide, bytes);
    else install(bytes);
  }

  const added = new Map<Pack, Promise<void>>();
  packs.forEach(install);
  return {
    pyodide,
    load(pack, onProgress = () => {}) {
      const adding = added.get(pack) ?? add(pack, onProgress);
      added.set(pack, adding);
      adding.catch(() => added.delete(pack));
      return adding;
    },
  };
}
