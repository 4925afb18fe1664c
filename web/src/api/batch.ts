/** Several updates in one message of a socket. */

import type { Update, View } from "./types";

export interface Batch {
  updates: (Omit<Update, "view"> & { view?: View })[];
  /** The id of this page's move, if these updates are its answer. */
  id?: number;
}

/** The server leaves out the view before a roll, as it is the next one without the die. */
export function updatesIn({ updates }: Batch): Update[] {
  return updates.map((update, place) => {
    if (update.view) return update as Update;
    const next = updates[place + 1].view as View;
    const knucklebones = next.knucklebones && { ...next.knucklebones, die: null, previews: [] };
    return { ...update, view: { ...next, version: update.version, legal: [], knucklebones } };
  });
}
