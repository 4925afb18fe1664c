/** How the host on this device is doing. */

import { Store } from "../shell/store";
import type { Keeping } from "./messages";

/** `download` is of the runtime. Without a `pack`, all that does not need it still works. */
export type Fault = "no_webassembly" | "download" | "pack" | "crashes";

export interface DeviceStatus {
  /** Bytes of the runtime or of a pack. Once all have arrived, they are still to be started. */
  progress: { loaded: number; total: number } | null;
  fault: Fault | null;
  keeping: Keeping;
  /** Whether the page waits for an answer or follows a table. */
  wanted: boolean;
}

export const deviceStatus = new Store<DeviceStatus>({
  progress: null,
  fault: null,
  keeping: "kept",
  wanted: false,
});

/** Whether the player has made a move on this device since the page was loaded. */
export const moveMade = new Store(false);

export function report(changes: Partial<DeviceStatus>): void {
  const now = deviceStatus.value;
  const keys = Object.keys(changes) as (keyof DeviceStatus)[];
  if (keys.some((key) => changes[key] !== now[key])) deviceStatus.set({ ...now, ...changes });
}
