/** Tables that follow one another as rematches. */

import { isNotFound, retry } from "../api/errors";
import { host } from "../api/host";
import type { View } from "../api/types";
import { passSeats } from "./saved";

/** The last of the games that follow this one, as far as they are still stored. */
export async function currentGame(view: View): Promise<View> {
  while (view.rematch) {
    const next = view.rematch;
    try {
      const found = await retry(() => host.view(next));
      passSeats(view);
      view = found;
    } catch (error) {
      if (isNotFound(error)) break;
      throw error;
    }
  }
  return view;
}

/** Whether a game is in play, or its series needs another. */
export function goesOn({ over, series }: View): boolean {
  return !over || (series.best_of > 1 && series.winner === null);
}
