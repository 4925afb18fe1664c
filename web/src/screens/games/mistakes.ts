/** What each finished game's mistakes came to, kept in this browser beside its list of games. */

import { ApiError } from "../../api/errors";
import { host } from "../../api/host";
import type { Schemas } from "../../api/types";
import { faultOf } from "../../coach/wording";
import { load, save } from "../../shell/storage";

/** By seat: how many there were, and the chance to win that they cost. */
export interface Mistakes {
  count: number[];
  cost: number[];
}

/** Undefined until the game is reviewed, and `"none"` if the server has no review of it. */
export function mistakesOf(id: string): Mistakes | "none" | undefined {
  return load(`mistakes.${id}`);
}

export function keepMistakes(id: string, { review, first }: Schemas["ReviewedTable"]): void {
  if (!review.over) return;
  const players = [first, 1 - first];
  const mistakes: Mistakes = {
    count: players.map(
      (player) => review.moves.filter((move) => move.player === player && faultOf(move)).length,
    ),
    cost: players.map((player) => Number(review.lost[player].toFixed(3))),
  };
  save(`mistakes.${id}`, mistakes);
}

/** Review a game that nobody has opened. Throws if the server cannot be asked just now. */
export async function findMistakes(id: string, signal: AbortSignal): Promise<void> {
  try {
    keepMistakes(id, await host.reviewTable(id, undefined, { signal, quiet: true }));
  } catch (error) {
    if (!(error instanceof ApiError && [404, 422].includes(error.status))) throw error;
    save(`mistakes.${id}`, "none");
  }
}
