/** In the worker: fetches the packs that Python asks for, and tells the page how that goes. */

import type { Pack, Python } from "../python/boot";
import type { FromWorker } from "./messages";

/** Whoever needs a pack asks again at once, so a failure takes this long to be reported to them. */
const REST_MS = 1500;

/** Gives `LoadPacks` of `dicearena/browser/runner.py`. */
export function packLoader(python: Python, post: (message: FromWorker) => void) {
  const arrived = new Set<Pack>();
  const underWay = new Map<Pack, { loaded: number; total: number }>();
  let waiting = 0;

  async function load(pack: Pack): Promise<void> {
    await python.load(pack, (loaded, total) => report(pack, loaded, total));
    arrived.add(pack);
  }

  function report(pack: Pack, loaded: number, total: number): void {
    underWay.set(pack, { loaded, total });
    const sum = (part: "loaded" | "total") =>
      [...underWay.values()].reduce((sum, bytes) => sum + bytes[part], 0);
    post({ type: "progress", loaded: sum("loaded"), total: sum("total") });
  }

  return async (names: string): Promise<boolean> => {
    const missing = (names.split(" ") as Pack[]).filter((pack) => !arrived.has(pack));
    if (!missing.length) return true;
    if (!waiting++) underWay.clear();
    const results = await Promise.allSettled(missing.map(load));
    waiting--;
    const failure = results.find((result) => result.status === "rejected");
    if (failure) {
      console.warn(failure.reason);
      post({ type: "download_failed" });
      await new Promise((wake) => setTimeout(wake, REST_MS));
    } else if (!waiting) post({ type: "ready" });
    return !failure;
  };
}
