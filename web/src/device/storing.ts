/** In the worker: Python's way to the logs, and the notices between tabs. */

import { CHANNEL, isFull, type Notice, openDatabase } from "./database";
import { logs, type Write } from "./logs";
import type { Keeping } from "./messages";

/** `Logs` in `dicearena/browser/store.py`. */
type Logs = (transaction: keyof typeof logs, json: string) => Promise<string>;

/** Undefined where the browser blocks storage. */
export async function openLogs(
  report: (keeping: Keeping) => void,
  hear: (notice: Notice) => void,
): Promise<Logs | undefined> {
  // Safari may fail the first attempt after it has started.
  const opened = await openDatabase().catch(openDatabase).catch(console.warn);
  report(opened ? "kept" : "blocked");
  if (!opened) return undefined;
  const channel = new BroadcastChannel(CHANNEL);
  channel.onmessage = ({ data }) => hear(data);
  return async (transaction, json) => {
    const args = JSON.parse(json);
    try {
      const value = await Reflect.apply(logs[transaction], logs, args);
      if (transaction === "append" && value) {
        report("kept");
        channel.postMessage(noticeOf(args[0]));
      }
      return JSON.stringify({ value });
    } catch (error) {
      const fault = isFull(error) ? "full" : "failing";
      if (transaction === "append") report(fault);
      return JSON.stringify({ fault });
    }
  };
}

function noticeOf(writes: Write[]): Notice {
  return Object.fromEntries(writes.map(({ id, events }) => [id, events[events.length - 1][0]]));
}
