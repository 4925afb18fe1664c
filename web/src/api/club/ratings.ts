/** Ratings: of a player, of the best players, and of the two at a table. */

import { type RequestOptions, request, whole } from "../request";
import type { GameName, Schemas } from "../types";

export type RatedPlayer = Schemas["RatedPlayer"];
export type ShownRating = Schemas["ShownRating"];
export type PlayerHistory = Schemas["PlayerHistory"];
export type SeatRating = Schemas["SeatRating"];

async function read<Answer>(path: string, options?: RequestOptions): Promise<Answer> {
  return whole((await request(`/api${path}`, { seconds: 15, ...options })).json());
}

export const readPlayer = (id: string, options?: RequestOptions) =>
  read<RatedPlayer>(`/players/${encodeURIComponent(id)}`, options);

export const readPlayerHistory = (id: string, options?: RequestOptions) =>
  read<PlayerHistory>(`/players/${encodeURIComponent(id)}/history`, options);

export const readLeaderboard = (game: GameName, programs: boolean, options?: RequestOptions) =>
  read<Schemas["Leaderboard"]>(`/leaderboard?game=${game}&programs=${programs}`, options);

/** Ask again once the game is over: the changes are stored with its last move. */
export const readTableRatings = (table: string, options?: RequestOptions) =>
  read<Schemas["TableRatings"]>(`/tables/${encodeURIComponent(table)}/ratings`, options);
