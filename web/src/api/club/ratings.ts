/** Ratings: of a player, of the best players, and of the two at a table. */

import type { RequestOptions } from "../request";
import type { GameName, Schemas } from "../types";
import { ask } from "./ask";

export type RatedPlayer = Schemas["RatedPlayer"];
export type ShownRating = Schemas["ShownRating"];
export type PlayerHistory = Schemas["PlayerHistory"];
export type SeatRating = Schemas["SeatRating"];

export const readPlayer = (id: string, options?: RequestOptions) =>
  ask<RatedPlayer>(`/players/${encodeURIComponent(id)}`, options);

export const readPlayerHistory = (id: string, options?: RequestOptions) =>
  ask<PlayerHistory>(`/players/${encodeURIComponent(id)}/history`, options);

export const readLeaderboard = (game: GameName, programs: boolean, options?: RequestOptions) =>
  ask<Schemas["Leaderboard"]>(`/leaderboard?game=${game}&programs=${programs}`, options);

/** Ask again once the game is over: the changes are stored with its last move. */
export const readTableRatings = (table: string, options?: RequestOptions) =>
  ask<Schemas["TableRatings"]>(`/tables/${encodeURIComponent(table)}/ratings`, options);
