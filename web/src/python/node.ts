/**
 * The page's runtime in Node, for tests and benchmarks. Import `startPythonInNode`, or run a
 * script, which may `await`: `node src/python/node.ts SCRIPT.py [PACK...]`. Build the app first.
 */

import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { type Pack, type Platform, type Python, startPython } from "./boot.ts";
import type { Fetch, OnProgress } from "./download.ts";

const WEB = new URL("../../", import.meta.url);

export const fetchFile: Fetch = async (url) => new Response(readFileSync(new URL(url)));

export function startPythonInNode(
  onProgress?: OnProgress,
  platform?: Partial<Platform>,
): Promise<Python> {
  const indexURL = fileURLToPath(new URL("node_modules/pyodide", WEB));
  return startPython(new URL("public", WEB).href, "en", onProgress, {
    fetch: fetchFile,
    indexURL,
    ...platform,
  });
}

if (process.argv[1] === import.meta.filename) {
  const [script, ...packs] = process.argv.slice(2);
  try {
    const python = await startPythonInNode();
    for (const pack of packs) await python.load(pack as Pack);
    await python.pyodide.runPythonAsync(readFileSync(script === "-" ? 0 : script, "utf8"));
  } catch (error) {
    // Node would print the line that threw, which is all of Pyodide's script.
    console.error(String(error));
    process.exitCode = 1;
  }
}
