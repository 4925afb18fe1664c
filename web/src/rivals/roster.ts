/** The rivals, as the host lists them. */

import { retry } from "../api/errors";
import { host } from "../api/host";
import type { GameName, Schemas } from "../api/types";
import { useLoaded } from "../shell/loading";
import { CAST, type RivalId } from "./cast";
import { nextRival } from "./ladder";

export type Rival = Schemas["Rival"];

/** Weakest first. */
export function useRivals() {
  return useLoaded(async () => (await host.games()).rivals);
}

/** Whom the ladder offers: the rival to beat next, or at the top the last one again. */
export function opponentOnLadder(game: GameName): RivalId {
  return nextRival(game) ?? CAST[CAST.length - 1];
}

export async function findRival(id: string): Promise<Rival | undefined> {
  return (await retry(() => host.games())).rivals.find((rival) => rival.id === id);
}

/** Undefined until the host has answered. */
export function useRival(id: string | undefined): Rival | undefined {
  return useRivals().value?.find((rival) => rival.id === id);
}
