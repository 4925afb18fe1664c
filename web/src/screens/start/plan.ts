/** The game that a player is about to start. The last one is kept for each game. */

import { retry } from "../../api/errors";
import { host } from "../../api/host";
import type { GameName, Schemas } from "../../api/types";
import { SERIES_LENGTH } from "../../rivals/ladder";
import { findRival, opponentOnLadder } from "../../rivals/roster";
import { address, navigate } from "../../shell/router";
import { settings } from "../../shell/settings";
import { load, save } from "../../shell/storage";
import { createTable } from "../../table/create";
import { YOU } from "../../table/wording";
import { findBot } from "./bots";

/** In place of a level: a series against the next rival on the ladder. */
export const LADDER = "ladder";

export interface Plan {
  opponent: "bot" | "human" | "invite";
  /** A bot's level, a rival's id, or `LADDER`. */
  level: string;
  bestOf: 1 | 3 | 5;
  /** Seconds a move, or 0 for no clock. */
  clock: number;
  houseRules: Schemas["HouseRule"][];
}

export const PLAIN: Plan = {
  opponent: "bot",
  level: LADDER,
  bestOf: 1,
  clock: 0,
  houseRules: [],
};

export function lastPlan(game: GameName): Plan {
  return { ...PLAIN, ...load<Plan>(`plan.${game}`) };
}

export function keepPlan(game: GameName, plan: Plan): void {
  save(`plan.${game}`, plan);
}

export function isOnLadder({ opponent, level }: Plan): boolean {
  return opponent === "bot" && level === LADDER;
}

export async function startGame(game: GameName, plan: Plan): Promise<void> {
  const { name, friend } = settings.value;
  const from = address.value;
  const onLadder = isOnLadder(plan);
  const level = onLadder ? opponentOnLadder(game) : plan.level;
  const rival = plan.opponent === "bot" ? await findRival(level) : undefined;
  const id = await createTable({
    game,
    seats: ["human", rival?.seat ?? (await opponentSeat(game, plan))],
    names: [name || (rival ? YOU : name), plan.opponent === "human" ? friend : null],
    best_of: onLadder ? SERIES_LENGTH : plan.bestOf,
    clock: plan.clock || null,
    house_rules: plan.houseRules,
  });
  if (address.value === from) navigate(`/table/${id}`);
}

async function opponentSeat(game: GameName, { opponent, level }: Plan): Promise<string> {
  if (opponent !== "bot") return opponent;
  const bots = (await retry(() => host.games())).bots[game];
  return (findBot(bots, level) ?? bots[0]).seat;
}
