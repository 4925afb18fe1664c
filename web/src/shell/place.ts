/** Where the player was in each entry of the tab's history, so that Back and a reload return there. */

import { useState } from "preact/hooks";
import { loadForTab, saveForTab } from "./storage";

const MOST_PLACES = 100;
/** How long a screen may take to load and grow to its old height. */
const PATIENCE_MS = 10_000;

interface Place {
  top: number;
  values: Record<string, unknown>;
}

const places = new Map(loadForTab<[string, Place][]>("places"));
let place: Place;
let returned = false;
let restoring: { observer: ResizeObserver; timer: number } | undefined;

/** Take up the history's current entry. One that was seen before is scrolled to where it was left. */
export function arrive(): void {
  stopRestoring();
  const key: string = history.state?.key ?? Math.random().toString(36).slice(2);
  if (!history.state?.key) history.replaceState({ ...history.state, key }, "");
  returned = places.has(key);
  place = places.get(key) ?? { top: 0, values: {} };
  places.delete(key);
  places.set(key, place);
  if (returned) restore(place.top);
}

/** Note the scroll position, unless the screen is still too short for the one that it returns to. */
export function notePosition(): void {
  const furthest = document.documentElement.scrollHeight - innerHeight;
  if (!restoring || furthest >= place.top) place.top = scrollY;
}

/** Whether the player came back to this entry. A screen must then not scroll by itself. */
export function hasReturned(): boolean {
  return returned;
}

/** As `useState`, for JSON that shapes the screen: it is as it was left after Back or a reload. */
export function useRemembered<Value>(name: string, initial: Value) {
  const [value, setValue] = useState((place.values[name] as Value | undefined) ?? initial);
  const change = (next: Value) => {
    place.values[name] = next;
    setValue(next);
  };
  return [value, change] as const;
}

/** Screens load in steps, so the position is set again whenever the page's height changes. */
function restore(top: number): void {
  const observer = new ResizeObserver(() => scrollTo({ top, behavior: "instant" }));
  observer.observe(document.body);
  restoring = { observer, timer: window.setTimeout(stopRestoring, PATIENCE_MS) };
}

function stopRestoring(): void {
  restoring?.observer.disconnect();
  clearTimeout(restoring?.timer);
  restoring = undefined;
}

function keepPlaces(): void {
  notePosition();
  saveForTab("places", [...places].slice(-MOST_PLACES));
}

history.scrollRestoration = "manual";
arrive();
addEventListener("scroll", () => restoring || notePosition(), { passive: true });
addEventListener("pagehide", keepPlaces);
// A phone may discard a hidden tab without another word.
document.addEventListener("visibilitychange", () => document.hidden && keepPlaces());
for (const input of ["wheel", "pointerdown", "keydown"]) {
  addEventListener(input, stopRestoring, { capture: true, passive: true });
}
