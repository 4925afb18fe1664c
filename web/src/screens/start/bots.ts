/** The bots of a game, as the host lists them. */

import { host } from "../../api/host";
import type { GameName, Schemas } from "../../api/types";
import { useLoaded } from "../../shell/loading";

type Level = Schemas["Level"];

const DEFAULT_LEVEL = "easy";

/** Empty until the host has answered. */
export function useBots(game: GameName): Level[] {
  return useLoaded(() => host.games()).value?.bots[game] ?? [];
}

/** The bot of this level, or the default one if the host no longer has that level. */
export function findBot(bots: Level[], level: string): Level | undefined {
  const named = (wanted: string) => bots.find((bot) => bot.level === wanted);
  return named(level) ?? named(DEFAULT_LEVEL);
}
