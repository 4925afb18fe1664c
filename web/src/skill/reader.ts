/** What the player's own decisions gave up in each game that counts towards their skill. */

import type { Schemas } from "../api/types";
import type { Reader } from "../reviews/readers";

export type Decisions = Schemas["Decisions"];

const round = (lost: number) => Number(lost.toFixed(4));

const reader: Reader<Decisions> = {
  key: "skill",
  wants: ({ helped, mode, seats, bots }) =>
    !helped && mode !== "tutorial" && seats.length > 0 && bots[seats[0]] === null,
  read({ review, first, helped }, { seats }) {
    // The host knows of help that was taken on another device.
    const own = helped ? undefined : review.decisions?.[seats[0] ^ first];
    return {
      count: own?.count ?? 0,
      lost: round(own?.lost ?? 0),
      habits: (own?.habits ?? []).map((habit) => ({ ...habit, lost: round(habit.lost) })),
    };
  },
};

export default reader;
