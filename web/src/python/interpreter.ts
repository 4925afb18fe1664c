/** Starts Pyodide from bytes that we have fetched ourselves. */

import { loadPyodide, type PyodideAPI, type PyodideConfig } from "pyodide";
import runtime from "../../generated/runtime.json" with { type: "json" };

export type Glue = { default: PyodideConfig["createPyodideModule"] };

const SUPPLIED = "https://supplied.invalid/";
const EMPTY_ZIP = new Uint8Array([0x50, 0x4b, 5, 6, ...new Array(18).fill(0)]);
const NEWLINE = 10;
const STDLIB = `/lib/python${runtime.platform.python.split(".", 2).join(".")}`;

/** Write out a pack: a line of JSON with each file's path and size, and then the files. */
export function unpack(files: PyodideAPI["FS"], pack: Uint8Array): void {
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
}

/**
 * Pyodide's loader takes addresses, not bytes, and waits for ever if its WebAssembly does not
 * start. So while it runs, we answer its two requests and instantiate for it. In Node it reads the
 * same WebAssembly from `indexURL` instead.
 */
export async function startInterpreter(
  glue: Glue,
  interpreter: WebAssembly.Module,
  stdlib: Uint8Array,
  indexURL = SUPPLIED,
): Promise<PyodideAPI> {
  const { fetch } = globalThis;
  const { instantiateStreaming } = WebAssembly;
  try {
    return await new Promise((resolve, reject) => {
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
        createPyodideModule: glue.default,
        fsInit: async (files) => unpack(files, stdlib),
        env: {
          DICEARENA_HOME: "/home/pyodide",
          PYTHONPATH: STDLIB,
          PYTHONOPTIMIZE: "2",
          PYDANTIC_DISABLE_PLUGINS: "__all__",
        },
      }).then(resolve, reject);
    });
  } finally {
    globalThis.fetch = fetch;
    WebAssembly.instantiateStreaming = instantiateStreaming;
  }
}
