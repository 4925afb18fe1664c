/**
 * Builds what Python in the page downloads into `public/runtime`, and lists it in
 * `generated/runtime.json`. docs/runtime.md describes the files.
 */

import { spawnSync } from "node:child_process";
import * as fs from "node:fs";
import { join, parse, sep } from "node:path";
import { gzipSync } from "node:zlib";
import { loadPyodide, type PyodideAPI } from "pyodide";
import wabt from "wabt";
import { cached, digest } from "./cache.ts";

const HERE = import.meta.dirname;
const WEB = join(HERE, "..", "..");
const PACKAGE = join(WEB, "..", "src", "dicearena");
const PYODIDE = join(WEB, "node_modules", "pyodide");
const RAPIER = join(WEB, "node_modules", "@dimforge", "rapier3d");
const OUT = join(WEB, "public", "runtime");
const REQUIREMENTS = join(HERE, "requirements.txt");

const read = (...path: string[]) => fs.readFileSync(join(...path));
const platform = JSON.parse(read(PYODIDE, "pyodide-lock.json").toString()).info;
const gzip = (bytes: Uint8Array) => gzipSync(bytes, { level: 9, memLevel: 9 });

/** pip checks the hashes, and asks whichever index the user has set. */
function downloadWheels(folder: string): void {
  const { python, abi_version } = platform;
  const { DICEARENA_BUILD_PYTHON = "python", UV_DEFAULT_INDEX, UV_INDEX_URL } = process.env;
  const pip = spawnSync(
    DICEARENA_BUILD_PYTHON,
    [
      ...["-m", "pip", "download", "--quiet", "--disable-pip-version-check", "--no-deps"],
      ...["--require-hashes", "--requirement", REQUIREMENTS, "--only-binary=:all:"],
      ...["--python-version", python, "--platform", `pyemscripten_${abi_version}_wasm32`],
      ...["--dest", folder],
    ],
    { stdio: "inherit", env: { PIP_INDEX_URL: UV_DEFAULT_INDEX ?? UV_INDEX_URL, ...process.env } },
  );
  if (pip.status !== 0) {
    const cause = pip.error?.message ?? "see its message above";
    throw new Error(`pip did not download the wheels in ${REQUIREMENTS}: ${cause}`);
  }
}

// Bytecode that is the same from every build, with line numbers but no columns.
const env = { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" };
let compiler: Promise<PyodideAPI> | undefined;

/** Run a step of packs.py. Only the Python that will run the bytecode can compile it. */
async function pack(step: string, inputs: Map<string, Uint8Array>, folder: string): Promise<void> {
  compiler ??= loadPyodide({ indexURL: PYODIDE, env }).then((pyodide) => {
    for (const name of PACKERS) pyodide.FS.writeFile(name, read(HERE, name));
    return pyodide;
  });
  const pyodide = await compiler;
  const made = pyodide.pyimport("packs")[step](pyodide.toPy(inputs));
  for (const [name, bytes] of Object.entries<Uint8Array>(made.toJs())) {
    fs.writeFileSync(join(folder, name), name.endsWith(".bin") ? gzip(bytes) : bytes);
  }
}

function filesIn(folder: string, wanted: RegExp): Map<string, Uint8Array> {
  const names = fs.readdirSync(folder, { recursive: true, encoding: "utf8" });
  const paths = names.map((name) => name.replaceAll(sep, "/")).filter((name) => wanted.test(name));
  return new Map(paths.sort().map((path) => [path, new Uint8Array(read(folder, path))]));
}

const PACKERS = ["packs.py", "contents.py"];
const recipe = [read(PYODIDE, "package.json"), ...PACKERS.map((name) => read(HERE, name))];
const wasm = {
  "interpreter.bin": read(PYODIDE, "pyodide.asm.wasm"),
  "rapier.bin": read(RAPIER, "rapier_wasm3d_bg.wasm"),
};
const sources = filesIn(PACKAGE, /^(?!server\/).*\.(py|json)$/);
const weights = filesIn(PACKAGE, /\.npz$/);
const locales = filesIn(PACKAGE, /^locales\/.*\.mo$/);

const wheels = await cached("wheels", [read(REQUIREMENTS)], downloadWheels);
const folders = [
  await cached("wasm", Object.values(wasm), (folder) => {
    for (const [name, bytes] of Object.entries(wasm)) {
      fs.writeFileSync(join(folder, name), gzip(bytes));
    }
  }),
  await cached("libraries", [...recipe, read(REQUIREMENTS)], (to) =>
    pack("libraries", filesIn(wheels, /\.whl$/), to),
  ),
  await cached("app", [...recipe, ...[...sources].flat()], (to) => pack("app", sources, to)),
  await cached("weights", [...recipe, ...[...weights].flat()], (to) =>
    pack("weights", weights, to),
  ),
  await cached("locales", [...recipe, ...[...locales].flat()], (to) =>
    pack("locales", locales, to),
  ),
];
const files = new Map(folders.flatMap((folder) => [...filesIn(folder, /\.bin$/)]));
// A script cannot be unpacked in the page under `script-src 'self'`.
files.set("glue.js", read(PYODIDE, "pyodide.asm.mjs"));

fs.rmSync(OUT, { recursive: true, force: true });
fs.mkdirSync(OUT, { recursive: true });
const manifest: Record<string, { file: string; size: number }> = {};
for (const [name, bytes] of files) {
  const { name: stem, ext } = parse(name);
  const file = `${stem}-${digest(bytes)}${ext}`;
  fs.writeFileSync(join(OUT, file), bytes);
  manifest[stem] = { file, size: bytes.length };
}
const licences = [
  ...filesIn(join(HERE, "licences"), /\.txt$/).values(),
  `# Rapier\n\n${read(RAPIER, "LICENSE")}`,
  read(folders[1], "licences.txt"),
];
fs.writeFileSync(join(OUT, "licences.txt"), licences.map((text) => Buffer.from(text)).join("\n\n"));
// A snapshot of Python's memory is valid for these files and the code that starts them.
const build = digest(JSON.stringify(manifest), read(WEB, "src", "python", "interpreter.ts"));
fs.mkdirSync(join(WEB, "generated"), { recursive: true });
fs.writeFileSync(
  join(WEB, "generated", "runtime.json"),
  JSON.stringify({ platform, build, files: manifest }),
);
const matrices = read(WEB, "src", "python", "matrices.wat").toString();
const { buffer } = (await wabt()).parseWat("matrices.wat", matrices).toBinary({});
fs.writeFileSync(join(WEB, "generated", "matrices.json"), JSON.stringify([...buffer]));
// The benchmark gives the same wheels to stock Pyodide.
fs.writeFileSync(join(WEB, "generated", "wheels.txt"), wheels);
