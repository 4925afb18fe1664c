/** What the start screen and the end of a game need to know, at once and with no host. */

import type { GameName } from "../api/types";
import { today } from "./days";
import { isFinished, tryAt } from "./tries";

/** Whether today's challenge in this game, or else in either, is still to be finished. */
export function dailyWaiting(game?: GameName): boolean {
  const games: GameName[] = game ? [game] : ["knucklebones", "highdice"];
  return games.some((each) => !isFinished(tryAt(today(), each)));
}
