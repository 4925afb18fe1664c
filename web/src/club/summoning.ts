/**
 * Whether this browser listens for its player's next game. Every page loads this, so it is small:
 * the listening itself is in `agenda.ts`, and `Calls.tsx` takes the player to the table.
 */

import { load, remove, save } from "../shell/storage";
import { Store } from "../shell/store";

/** A request that a screen sent just before it was left has arrived after this long. */
const SETTLING_MS = 8000;

/** How many of the screens that are shown wait for a game. */
export const waitingScreens = new Store(0);
/** A game may come while the player is elsewhere. It outlasts a reload, and all tabs share it. */
export const expecting = new Store(isNoted());

addEventListener("storage", ({ key }) => key?.endsWith(".expecting") && expecting.set(isNoted()));

/**
 * For a screen that waits for a game: `useEffect(expectGame, [])`. While it is shown, the player is
 * taken to a new game at once. After that the page listens on every screen, for as long as the
 * server says that they have a seek or a tournament.
 */
export function expectGame(): () => void {
  keepExpecting();
  waitingScreens.set(waitingScreens.value + 1);
  return () => {
    keepExpecting();
    waitingScreens.set(waitingScreens.value - 1);
  };
}

function keepExpecting(): void {
  save("expecting", Date.now());
  expecting.set(true);
}

/** The server has nothing on its way. */
export function stopExpecting(): void {
  if (Math.abs(Date.now() - (load<number>("expecting") ?? 0)) < SETTLING_MS) return;
  remove("expecting");
  expecting.set(false);
}

function isNoted(): boolean {
  return load("expecting") !== undefined;
}
