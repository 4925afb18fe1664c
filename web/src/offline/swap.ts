/**
 * Changes to a newer version only while every tab rests on the start screen.
 * A tab that is in use holds a shared lock, which the browser frees if it closes or crashes.
 */

import { fileUrl } from "../shell/site";
import { isBetweenGames, isUnusedFor, onUse } from "./quiet";
import type { Order } from "./release";

const REST_MS = 2000;
let release: (() => void) | undefined;
let outdated = false;

const lockName = () => `dicearena in use at ${fileUrl("")}`;

export function swapAtRest(current: () => ServiceWorkerRegistration | undefined): void {
  // Without locks, the browser swaps once all tabs are closed.
  if (!navigator.locks) return;
  const look = () => {
    if (!isBetweenGames() || !(document.hidden || isUnusedFor(REST_MS))) return hold();
    release?.();
    release = undefined;
    if (outdated) return location.reload();
    const { waiting, installing } = current() ?? {};
    // Taking over would delete what a still newer version has fetched so far.
    if (!waiting || installing) return;
    const swap = (lock: Lock | null) => lock && waiting.postMessage("swap" satisfies Order);
    navigator.locks.request(lockName(), { ifAvailable: true }, swap).catch(() => {});
  };
  hold();
  onUse(hold);
  document.addEventListener("visibilitychange", look);
  setInterval(look, 1000);
}

/** This page is of another version than the stored one. */
export function reloadAtRest(): void {
  outdated = true;
}

function hold(): void {
  if (release) return;
  const released = new Promise<void>((resolve) => {
    release = resolve;
  });
  navigator.locks.request(lockName(), { mode: "shared" }, () => released).catch(() => {});
}
