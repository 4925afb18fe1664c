/** Tournaments. A change is answered with the tournament as it then stands. */

import { type RequestOptions, request, whole } from "../request";
import type { Schemas } from "../types";

export type Tournament = Schemas["Tournament"];
export type TournamentSummary = Schemas["TournamentSummary"];
export type NewTournament = Schemas["NewTournament"];
export type Pairing = Schemas["Pairing"];
export type Standing = Schemas["Standing"];
export type Correction = Schemas["Correction"]["result"];

const ALL = "/api/tournaments";
const POLLED = { seconds: 8, retried: true };

const one = (id: string, part = "") => `${ALL}/${encodeURIComponent(id)}${part}`;

async function ask<Answer = Tournament>(path: string, options: RequestOptions): Promise<Answer> {
  return whole((await request(path, { seconds: 20, ...options })).json());
}

const post = (path: string, body: unknown = {}) => ask(path, { method: "POST", body });

export const listTournaments = () => ask<Schemas["TournamentList"]>(ALL, POLLED);
export const readTournament = (id: string) => ask(one(id), POLLED);
export const standingsFile = (id: string) => one(id, "/standings.csv");

export const createTournament = (body: NewTournament) => post(ALL, body);
export const joinTournament = (id: string) => post(one(id, "/join"));
export const withdraw = (id: string) => post(one(id, "/withdraw"));
export const startTournament = (id: string) => post(one(id, "/start"));
export const finishTournament = (id: string) => post(one(id, "/finish"));

export const removePlayer = (id: string, player: string) =>
  ask(one(id, `/players/${encodeURIComponent(player)}`), { method: "DELETE" });

export const correctResult = (id: string, { round, board }: Pairing, result: Correction) =>
  ask(one(id, `/pairings/${round}/${board}`), { method: "PUT", body: { result } });

export async function deleteTournament(id: string): Promise<void> {
  await request(one(id), { method: "DELETE" });
}
