/** Our Python in a worker. docs/runtime.md says what is downloaded, and when. */

import type { PyodideAPI } from "pyodide";
import { loadPhysics } from "../physics/bridge.ts";
import { Download, type Fetch, localePacks, type OnProgress } from "./download.ts";
import { type Parts, startInterpreter, unpack } from "./interpreter.ts";
import { addMatrices } from "./matrices.ts";
import { type Snapshots, storedSnapshots } from "./snapshots.ts";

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
  snapshots?: Snapshots;
  indexURL?: string;
}

/**
 * `base` is the absolute address of the app. After a failure, try again in a new worker: a
 * browser remembers that a script could not be imported.
 */
export async function startPython(
  base: string,
  language: string,
  onProgress: OnProgress = () => {},
  platform: Platform = { fetch: (url) => fetch(url), snapshots: storedSnapshots(base) },
): Promise<Python> {
  const names = ["glue", "interpreter", "stdlib", "pydantic", "app"] as const;
  const locales = localePacks(language);
  const download = new Download(base, platform.fetch, [...names, ...locales], onProgress);
  const { snapshots, indexURL } = platform;
  const [snapshot, glue, interpreter, ...packs] = await Promise.all([
    snapshots?.read(),
    download.script<Parts["glue"]>("glue"),
    download.bytes("interpreter").then((bytes) => WebAssembly.compile(bytes)),
    download.bytes("stdlib"),
    download.bytes("pydantic"),
    download.bytes("app"),
    ...locales.map((name) => download.bytes(name)),
  ]);
  const parts = { glue, interpreter, packs, indexURL };
  const pyodide = await startInterpreter(parts, snapshots, snapshot);

  function install(pack: Uint8Array): void {
    unpack(pyodide.FS, pack);
    pyodide.runPython("__import__('importlib').invalidate_caches()");
  }

  async function add(pack: Pack, onProgress: OnProgress): Promise<void> {
    const bytes = await new Download(base, platform.fetch, [pack], onProgress).bytes(pack);
    if (pack === "rapier") await loadPhysics(pyodide, bytes);
    else install(bytes);
    if (pack === "weights") await addMatrices(pyodide);
  }

  const added = new Map<Pack, Promise<void>>();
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
