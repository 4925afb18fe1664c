/** The flicks of a game, from its table's events. */

import type { EventOf, Schemas, Update } from "../../api/types";

export interface PlayedFlick {
  /** The version of its event, by which the host knows it. */
  version: number;
  event: EventOf<"flicked">;
  /** The table just before it. */
  area: Schemas["AreaView"];
  /** Which of the review's moves it is. A flick at the tower is none of them. */
  move: number | null;
}

/** In the order played, without those that were taken back. */
export function flicksOf(updates: readonly Update[]): PlayedFlick[] {
  let flicks: PlayedFlick[] = [];
  updates.forEach(({ version, event, view: { undone_to } }, index) => {
    const before = updates[index - 1]?.view.highdice;
    if (event.type === "undone") {
      flicks = flicks.filter((flick) => flick.version <= (undone_to ?? version));
    } else if (event.type === "flicked" && before?.area) {
      const { area, moves } = before;
      flicks.push({ version, event, area, move: area.breaking ? null : moves });
    }
  });
  return flicks;
}
