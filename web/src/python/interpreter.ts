/**
 * Starts Pyodide from bytes that we have fetched ourselves, afresh or from a snapshot.
 *
 * Snapshots are a private API of Pyodide, which is why its version is pinned exactly.
 */

import { loadPyodide, type PyodideAPI, type PyodideConfig } from "pyodide";
import runtime from "../../generated/runtime.json" with { type: "json" };
import type { Snapshot, Snapshots } from "./snapshots.ts";

export interface Parts {
  glue: { default: NonNullable<PyodideConfig["createPyodideModule"]> };
  interpreter: WebAssembly.Module;
  packs: Uint8Array[];
  /** In Node, the folder of Pyodide's npm package. */
  indexURL?: string;
}

/** What we use of Emscripten's module. */
interface Emscripten {
  FS: PyodideAPI["FS"];
  API: { config: PyodideConfig; makeSnapshot(): Snapshot["memory"]; on_fatal(): void };
  wasmTable: WebAssembly.Table;
  growMemory(bytes: number): void;
  preloadedWasm: Record<string, unknown>;
  loadWebAssemblyModule(bytes: Uint8Array, flags: object, name: string, scope: object): unknown;
}

const SUPPLIED = "https://supplied.invalid/";
const EMPTY_ZIP = new Uint8Array([0x50, 0x4b, 5, 6, ...new Array(18).fill(0)]);
const NEWLINE = 10;
const ENVIRONMENT = {
  DICEARENA_HOME: "/home/pyodide",
  PYDANTIC_DISABLE_PLUGINS: "__all__",
  PYTHONOPTIMIZE: "2",
  PYTHONPATH: `/lib/python${runtime.platform.python.split(".", 2).join(".")}`,
};
/** Imports only: no game, secret or JavaScript object may exist when the snapshot is taken. */
const PREPARE = `
import gc
import dicearena.browser.device
gc.collect()
gc.freeze()
`;
/** Secrets come from the browser's generator, but `random` has a state of its own in memory. */
const RESUME = "import random; random.seed()";

/** Write out a pack: a line of JSON with each file's path and size, and then the files. */
export function unpack(files: PyodideAPI["FS"], pack: Uint8Array): string[] {
  let start = pack.indexOf(NEWLINE) + 1;
  const sizes: Record<string, number> = JSON.parse(
    new TextDecoder().decode(pack.subarray(0, start)),
  );
  for (const [path, size] of Object.entries(sizes)) {
    files.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    const file = files.open(path, "w");
    files.write(file, pack, start, size, 0, true);
    files.close(file);
    start += size;
  }
  return Object.keys(sizes);
}

/** Python with our modules imported. `snapshot` is what `snapshots` has given, if anything. */
export async function startInterpreter(
  parts: Parts,
  snapshots: Snapshots | undefined,
  snapshot: Snapshot | undefined,
): Promise<PyodideAPI> {
  if (snapshot) {
    try {
      const { pyodide, emscripten, linked } = await load(parts, snapshot.memory);
      const [linkedThen, taken] = snapshot.functions;
      if (linked !== linkedThen) throw new Error("its libraries were linked elsewhere");
      emscripten.wasmTable.grow(taken - emscripten.wasmTable.length);
      pyodide.runPython(RESUME);
      emscripten.API.on_fatal = () => snapshots?.forget();
      return pyodide;
    } catch (error) {
      console.warn("Python's snapshot is of no use:", error);
      await snapshots?.forget();
    }
  }
  const { pyodide, emscripten, linked } = await load(parts);
  pyodide.runPython(PREPARE);
  try {
    // Set only now, or every JavaScript global would stay wrapped in a proxy.
    emscripten.API.config._makeSnapshot = true;
    const functions: Snapshot["functions"] = [linked, emscripten.wasmTable.length];
    snapshots?.write({ memory: emscripten.API.makeSnapshot(), functions });
  } catch (error) {
    console.warn("Python's snapshot was not taken:", error);
  }
  return pyodide;
}

/**
 * A snapshot holds memory but no code. Linking the extension modules before Python starts puts
 * their data and functions at the same addresses every time.
 */
async function installAndLink(emscripten: Emscripten, packs: Uint8Array[]): Promise<number> {
  const paths = packs.flatMap((pack) => unpack(emscripten.FS, pack));
  for (const path of paths.filter((path) => path.endsWith(".so"))) {
    const flags = { loadAsync: true, nodelete: true };
    const library = emscripten.FS.readFile(path);
    emscripten.preloadedWasm[path] = await emscripten.loadWebAssemblyModule(
      library,
      flags,
      path,
      {},
    );
  }
  return emscripten.wasmTable.length;
}

/**
 * Pyodide's loader takes addresses, not bytes, and waits for ever if its WebAssembly does not
 * start. So while it runs, we answer its two requests and instantiate for it. In Node it reads the
 * same WebAssembly from `indexURL` instead.
 */
async function load({ glue, interpreter, packs, indexURL = SUPPLIED }: Parts, memory?: Uint8Array) {
  const { fetch } = globalThis;
  const { instantiateStreaming } = WebAssembly;
  let emscripten!: Emscripten;
  let linked = 0;
  const memorySize = memory?.length;
  try {
    const pyodide = await new Promise<PyodideAPI>((resolve, reject) => {
      globalThis.fetch = async (address, options) =>
        String(address).startsWith(SUPPLIED) ? new Response(EMPTY_ZIP) : fetch(address, options);
      WebAssembly.instantiateStreaming = async (_, imports) => {
        const instance = WebAssembly.instantiate(interpreter, imports);
        instance.catch(reject);
        return { module: interpreter, instance: await instance };
      };
      loadPyodide({
        indexURL,
        stdLibURL: `${SUPPLIED}stdlib.zip`,
        packageBaseUrl: SUPPLIED,
        lockFileContents: JSON.stringify({ info: runtime.platform, packages: {} }),
        env: { ...ENVIRONMENT },
        _loadSnapshot: memory,
        async createPyodideModule(settings) {
          // Emscripten makes its module out of the settings.
          emscripten = settings as unknown as Emscripten;
          const created = await glue.default(settings);
          // Pyodide asks for an initial size, which this build of it ignores.
          if (memorySize) emscripten.growMemory(memorySize);
          return created;
        },
        fsInit: () =>
          installAndLink(emscripten, packs).then((functions) => {
            linked = functions;
          }, reject),
      }).then(resolve, reject);
    });
    // Pyodide keeps its settings, and they must not keep a second copy of its memory.
    emscripten.API.config._loadSnapshot = memory = undefined;
    return { pyodide, emscripten, linked };
  } finally {
    globalThis.fetch = fetch;
    WebAssembly.instantiateStreaming = instantiateStreaming;
  }
}
