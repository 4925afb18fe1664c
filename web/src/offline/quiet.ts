/** Tells when background work, or a reload, would be in nobody's way. */

import { deviceStatus } from "../device/status";
import { address } from "../shell/router";

const IDLE_MS = { start: 8000, elsewhere: 30_000 };
let lastUse = performance.now();

function noteUse(): void {
  lastUse = performance.now();
}

export function onUse(listener: () => void): void {
  for (const type of ["pointerdown", "keydown", "wheel"]) {
    addEventListener(type, listener, { capture: true, passive: true });
  }
  address.listen(listener);
}

onUse(noteUse);

export function isUnusedFor(ms: number): boolean {
  return performance.now() - lastUse >= ms;
}

/** The start screen, with no dialog open and no game being created. */
export function isBetweenGames(): boolean {
  const busy = document.querySelector('dialog[open], [aria-busy="true"]');
  return address.value.pathname === "/" && !busy;
}

/** Once the player has done nothing for a while, and the runtime is not loading. */
export function whenIdle(act: () => void): void {
  const timer = setInterval(() => {
    if (deviceStatus.value.progress) noteUse();
    else if (isUnusedFor(isBetweenGames() ? IDLE_MS.start : IDLE_MS.elsewhere)) {
      clearInterval(timer);
      act();
    }
  }, 1000);
}
