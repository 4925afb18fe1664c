/** Keeps the slow steps' results between builds, and between checkouts, under their inputs' hash. */

import { createHash } from "node:crypto";
import * as fs from "node:fs";
import { homedir, tmpdir } from "node:os";
import { join } from "node:path";

const KEPT_PER_STEP = 24;

export function digest(...parts: (string | Uint8Array)[]): string {
  const hash = createHash("sha256");
  for (const part of parts) hash.update(`${part.length}:`).update(part);
  return hash.digest("hex").slice(0, 16);
}

/** The folder that `make` fills for these inputs. Builds that run at once may share it. */
export async function cached(
  step: string,
  inputs: (string | Uint8Array)[],
  make: (folder: string) => void | Promise<void>,
): Promise<string> {
  const parent = stepFolder(step);
  const folder = join(parent, digest(...inputs));
  if (!fs.existsSync(folder)) {
    const draft = fs.mkdtempSync(join(parent, "draft-"));
    try {
      await make(draft);
      fs.renameSync(draft, folder);
    } catch (error) {
      fs.rmSync(draft, { recursive: true, force: true });
      if (!fs.existsSync(folder)) throw error;
    }
  }
  fs.utimesSync(folder, new Date(), new Date());
  dropLeastUsed(parent);
  return folder;
}

function stepFolder(step: string): string {
  const { XDG_CACHE_HOME, LOCALAPPDATA } = process.env;
  try {
    const caches = XDG_CACHE_HOME || LOCALAPPDATA || join(homedir(), ".cache");
    const folder = join(caches, "dicearena-build", step);
    fs.mkdirSync(folder, { recursive: true });
    fs.accessSync(folder, fs.constants.W_OK);
    return folder;
  } catch {
    // A packager's account may have no home to write to.
    const folder = fs.mkdtempSync(join(tmpdir(), "dicearena-build-"));
    process.on("exit", () => fs.rmSync(folder, { recursive: true, force: true }));
    return folder;
  }
}

function dropLeastUsed(parent: string): void {
  const used = (path: string) => fs.statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  const folders = fs.readdirSync(parent).map((name) => join(parent, name));
  for (const old of folders.sort((a, b) => used(b) - used(a)).slice(KEPT_PER_STEP)) {
    fs.rmSync(old, { recursive: true, force: true });
  }
}
