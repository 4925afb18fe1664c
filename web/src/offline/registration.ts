/** The page's side of the service worker: registers it, follows it, and removes it. */

import { language } from "../shell/language";
import { fileUrl } from "../shell/site";
import { askToKeep } from "../shell/storage";
import { notify } from "../ui/Notices";
import type { Order, Report } from "./release";
import { describe, offline, updateWaits } from "./status";
import { reloadAtRest, swapAtRest } from "./swap";

const RETRY_MS = 20_000;
const UPDATE_MS = 3_600_000;

let registration: ServiceWorkerRegistration | undefined;
let wanted = false;
let listening = false;
let lastAsked = 0;
/** Doubles at each failure, since a broken host could otherwise use up a data plan. */
let patience = RETRY_MS;
/** The worker has taken over this page since it loaded, and has not yet said which version it is. */
let claimed = false;
let controlled = false;
let queue = Promise.resolve();

/** Not that of a neighbour further up on the same host. Throws if the browser allows none. */
export async function findRegistration(): Promise<ServiceWorkerRegistration | undefined> {
  const found = await navigator.serviceWorker.getRegistration(fileUrl(""));
  return found?.scope === fileUrl("") ? found : undefined;
}

/** Store the app or what is missing of it, and look for a newer version. */
export function save(): void {
  wanted = true;
  lastAsked = Date.now();
  listen();
  queue = queue.then(register).catch((error) => {
    const refused = error.name === "SecurityError" || error.name === "NotSupportedError";
    if (wanted) offline.set(refused ? { kind: "unsupported" } : { kind: "failed", full: false });
  });
}

/** Remove the app's files from this device. Games and settings stay. */
export function forget(): void {
  wanted = false;
  registration = undefined;
  controlled = false;
  offline.set({ kind: "unsaved" });
  updateWaits.set(false);
  queue = queue.then(unregister).catch(() => {});
}

async function register(): Promise<void> {
  if (!wanted) return;
  registration = await findRegistration();
  if (registration?.active) {
    controlled ||= navigator.serviceWorker.controller === registration.active;
    follow();
  } else if (offline.value.kind !== "saving") offline.set({ kind: "saving", share: 0 });
  try {
    // Another language makes another version, which differs by its catalogues.
    registration = await navigator.serviceWorker.register(fileUrl(`sw.js?lang=${language}`));
    registration.onupdatefound = follow;
    follow();
    if (registration.active) await registration.update();
  } catch (error) {
    if (!registration?.active) throw error;
  }
}

async function unregister(): Promise<void> {
  await (await findRegistration())?.unregister();
  for (const name of await caches.keys()) {
    if (name.endsWith(`-${fileUrl("")}`)) await caches.delete(name);
  }
}

/** Runs again at each change in a worker's state. */
function follow(): void {
  if (!registration || !wanted) return;
  const { installing, waiting, active } = registration;
  for (const worker of [installing, waiting, active]) if (worker) worker.onstatechange = changed;
  updateWaits.set(Boolean(active && waiting));
  // "Ready" is said only once the worker has found all its files: a browser may clear them.
  if (active?.state === "activated") active.postMessage("save" satisfies Order);
}

function changed(this: ServiceWorker): void {
  const brokeOff = this.state === "redundant" && !registration?.active;
  if (brokeOff && offline.value.kind === "saving") offline.set({ kind: "failed", full: false });
  follow();
}

function hear({ data: report, source }: MessageEvent<Report>): void {
  const active = registration?.active;
  // How an update fares makes no difference to the version that is stored.
  if (!wanted || !registration || (active && source !== active)) return;
  if (report.kind === "progress") offline.set({ kind: "saving", share: report.share });
  else if (report.kind === "failed") offline.set(report);
  else if (active) becomeReady(report.entry);
}

function becomeReady(entry: string): void {
  const script = document.querySelector(`script[src$="${entry}"]`);
  if (claimed && !script) reloadAtRest();
  claimed = false;
  const isNews = offline.value.kind === "saving";
  offline.set({ kind: "ready" });
  if (!isNews) return;
  askToKeep();
  if (!document.querySelector("dialog[open]")) notify(describe(offline.value));
}

function listen(): void {
  if (listening) return;
  listening = true;
  const workers = navigator.serviceWorker;
  workers.onmessage = hear;
  workers.addEventListener("controllerchange", () => {
    // A swap has just deleted files of this page's version. No tab was in use.
    if (controlled) location.reload();
    else claimed = true;
    controlled = wanted;
  });
  swapAtRest(() => registration);
  addEventListener("online", () => wanted && save());
  setInterval(() => {
    if (!wanted || document.hidden) return;
    // Firefox stops a worker that has heard nothing for a minute, even in mid-download.
    if (registration?.installing) registration.installing.postMessage("save" satisfies Order);
    else if (Date.now() - lastAsked > UPDATE_MS) save();
    else if (offline.value.kind === "failed" && Date.now() - lastAsked > patience) {
      patience *= 2;
      save();
    }
  }, RETRY_MS);
}
