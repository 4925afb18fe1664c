/** What the end of a game needs to know, at once and with no host. */

import type { GameName } from "../api/types";
import { today } from "./days";
import { isFinished, tryAt } from "./tries";

/** Whether today's challenge in this game is still to be finished. */
export function dailyWaiting(game: GameName): boolean {
  return !isFinished(tryAt(today(), game));
}
