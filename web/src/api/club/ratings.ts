/** Ratings: of a player, of the best players, and of the two at a table. */

import type { RequestOptions } from "../request";
import type { GameName, Schemas } from "../types";
import { ask } from "./ask";

export type RatedPlayer = Schemas["RatedPlayer"];
export type ShownRating = Schemas["ShownRating"];
export type PlayerHistory = Schemas["PlayerHistory"];

export const readPlayer = (id: string) => ask<RatedPlayer>(`/players/${encodeURIComponent(id)}`);

export const readPlayerHistory = (id: string) =>
  ask<PlayerHistory>(`/players/${encodeURIComponent(id)}/history`);

export const readLeaderboard = (game: GameName, programs: boolean) =>
  ask<Schemas["Leaderboard"]>(`/leaderboard?game=${game}&programs=${programs}`);

/** Ask again once the game is over: the changes are stored with its last move. */
export const readTableRatings = (table: string, options?: RequestOptions) =>
  ask<Schemas["TableRatings"]>(`/tables/${encodeURIComponent(table)}/ratings`, options);
