/** The tables at which a game may begin without this browser's player: invitations and rematches. */

import type { View } from "../api/types";
import { keysUnder, load, remove, save } from "../shell/storage";
import { Store } from "../shell/store";

/** Set anew whenever an offer is noted or dropped, in this tab or another. */
export const offerChanges = new Store({});

addEventListener("storage", ({ key }) => key?.includes(".offer.") && offerChanges.set({}));

/** Newest first. */
export function openOffers(): string[] {
  const made = (id: string) => load<number>(`offer.${id}`) ?? 0;
  return keysUnder("offer.").sort((one, other) => made(other) - made(one));
}

export function noteOffer(id: string, open: boolean): void {
  if (open === (load(`offer.${id}`) !== undefined)) return;
  if (open) save(`offer.${id}`, Date.now());
  else remove(`offer.${id}`);
  offerChanges.set({});
}

/** Whether one of `seats` waits for somebody far away to agree to a game. */
export function isOffering(view: View, seats: number[]): boolean {
  const offered = !view.rematch && view.rematch_offers.some((seat) => seats.includes(seat));
  return view.waiting || offered;
}
