/** The game that a player is about to start. The last one is kept for each game. */

import { retry } from "../../api/errors";
import { host } from "../../api/host";
import type { GameName, Schemas } from "../../api/types";
import { address, navigate } from "../../shell/router";
import { settings } from "../../shell/settings";
import { load, save } from "../../shell/storage";
import { createTable } from "../../table/create";
import { DEFAULT_LEVEL, findBot } from "./bots";

export interface Plan {
  opponent: "bot" | "human" | "invite";
  level: string;
  bestOf: 1 | 3 | 5;
  /** Seconds a move, or 0 for no clock. */
  clock: number;
  houseRules: Schemas["HouseRule"][];
}

export const PLAIN: Plan = {
  opponent: "bot",
  level: DEFAULT_LEVEL,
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

export async function startGame(game: GameName, plan: Plan): Promise<void> {
  const { name, friend } = settings.value;
  const from = address.value;
  const id = await createTable({
    game,
    seats: ["human", await opponentSeat(game, plan)],
    names: [name, plan.opponent === "human" ? friend : null],
    best_of: plan.bestOf,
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
