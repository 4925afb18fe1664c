/** What waits in training. It is cheap and synchronous, for a game's result. */

import { load } from "../shell/storage";

export const DECK_KEY = "training.mistakes";

/** How many of the player's mistakes are ready for another try, at `/training/mistakes`. */
export function mistakesDue(now = Date.now() / 1000): number {
  const cards = load<{ cards?: ({ due?: number } | null)[] }>(DECK_KEY)?.cards;
  return Array.isArray(cards) ? cards.filter((card) => (card?.due ?? Infinity) <= now).length : 0;
}
