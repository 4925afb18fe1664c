/** This tab's one worker. */

import { language } from "../shell/language";
import { fileUrl } from "../shell/site";
import { Supervisor } from "./supervisor";

let supervisor: Supervisor | undefined;

export function runtime(): Supervisor {
  const spawn = () => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  supervisor ??= new Supervisor(spawn, { base: fileUrl(""), language });
  return supervisor;
}

/** Whether this browser can run Python. */
export function canRun(): boolean {
  return ["WebAssembly", "Worker", "DecompressionStream"].every((name) =>
    Reflect.get(globalThis, name),
  );
}
