/** Which seats of a table are played from this browser: by their tokens, or else by its profile. */

import type { View } from "../api/types";
import { loadMe, me } from "../club/me";

type Tokens = readonly (string | null)[];

/** A table where nobody has a profile asks nothing. */
export async function learnProfile(view: View): Promise<void> {
  if (view.seats.some((seat) => seat.profile)) await loadMe();
}

/** The id of this browser's profile, if it has a seat here. `learnProfile` comes first. */
export function seatedProfile(view: View): string | undefined {
  const id = me.value?.id;
  return id && view.seats.some((seat) => seat.profile === id) ? id : undefined;
}

/** A profile's seat needs no token: the cookie goes with each request. */
export function heldSeats(view: View, tokens: Tokens): number[] {
  const byToken = [0, 1].filter((seat) => tokens[seat]);
  const id = seatedProfile(view);
  return byToken.length || !id ? byToken : [view.seats.findIndex((seat) => seat.profile === id)];
}
