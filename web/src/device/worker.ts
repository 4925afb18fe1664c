/** The web worker in which Python hosts this tab's games. */

import { randomHex } from "../api/random";
import { DownloadError, startPython } from "../python/boot";
import type { FromWorker, ToWorker } from "./messages";
import { packLoader } from "./packs";
import { openLogs } from "./storing";

/** `dicearena/browser/device.py`. */
interface Device {
  ask(number: number, method: string, table: string, token: string, body: Uint8Array): void;
  cancel(number: number): void;
  hear(notice: string): void;
}

const post = (message: FromWorker) => postMessage(message);

let device: Device | undefined;

async function start(base: string, language: string): Promise<void> {
  const lock = `dicearena.worker.${randomHex(8)}`;
  const holdForLife = () => new Promise(() => post({ type: "alive", lock }));
  navigator.locks?.request(lock, holdForLife).catch(() => {});
  const [python, logs] = await Promise.all([
    startPython(base, language, (loaded, total) => post({ type: "progress", loaded, total })),
    openLogs(
      (keeping) => post({ type: "keeping", keeping }),
      (notice) => device?.hear(JSON.stringify(notice)),
    ),
  ]);
  const reply = (number: number, json: string) => post({ type: "reply", number, json });
  const { Device } = python.pyodide.pyimport("dicearena.browser.device");
  device = Device(language, reply, packLoader(python, post), logs);
  // For the worker's console, and for tests.
  Object.assign(self, { dicearena: { python, logs, device } });
  post({ type: "ready" });
}

function fail(error: unknown): void {
  if (!(error instanceof DownloadError)) console.error(error);
  post({ type: error instanceof DownloadError ? "download_failed" : "crashed" });
}

// The page asks nothing until the worker is ready.
self.onmessage = ({ data }: MessageEvent<ToWorker>) => {
  if (data.type === "start") start(data.base, data.language).catch(fail);
  else if (data.type === "cancel") device?.cancel(data.number);
  else if (data.type === "ask") {
    const { method, table, token, body } = data.call;
    device?.ask(data.number, method, table, token, body);
  } else {
    // This throws if Python has died, and the page hears of that as an error.
    device?.hear("{}");
    post({ type: "pong" });
  }
};
