/** What each finished game's mistakes came to, for the list of games. */

import { faultOf } from "../coach/wording";
import type { Reader } from "./readers";

/** By seat: how many there were, and the chance to win that they cost. */
export interface Mistakes {
  count: number[];
  cost: number[];
}

const reader: Reader<Mistakes> = {
  key: "mistakes",
  wants: () => true,
  read({ review, first }) {
    const players = [first, 1 - first];
    return {
      count: players.map(
        (player) => review.moves.filter((move) => move.player === player && faultOf(move)).length,
      ),
      cost: players.map((player) => Number(review.lost[player].toFixed(3))),
    };
  },
};

export default reader;
