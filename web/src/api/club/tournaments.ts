/** Tournaments. A change is answered with the tournament as it then stands. */

import type { Schemas } from "../types";
import { ask, POLLED, post } from "./ask";

export type Tournament = Schemas["Tournament"];
export type TournamentSummary = Schemas["TournamentSummary"];
export type NewTournament = Schemas["NewTournament"];
export type Pairing = Schemas["Pairing"];
export type Standing = Schemas["Standing"];
export type Correction = Schemas["Correction"]["result"];

const ALL = "/tournaments";

const one = (id: string, part = "") => `${ALL}/${encodeURIComponent(id)}${part}`;

export const listTournaments = () => ask<Schemas["TournamentList"]>(ALL, POLLED);
export const readTournament = (id: string) => ask<Tournament>(one(id), POLLED);
export const standingsFile = (id: string) => `/api${one(id, "/standings.csv")}`;

export const createTournament = (body: NewTournament) => post<Tournament>(ALL, body);
export const joinTournament = (id: string) => post<Tournament>(one(id, "/join"));
export const withdraw = (id: string) => post<Tournament>(one(id, "/withdraw"));
export const startTournament = (id: string) => post<Tournament>(one(id, "/start"));
export const finishTournament = (id: string) => post<Tournament>(one(id, "/finish"));
export const deleteTournament = (id: string) => ask<void>(one(id), { method: "DELETE" });

export const removePlayer = (id: string, player: string) =>
  ask<Tournament>(one(id, `/players/${encodeURIComponent(player)}`), { method: "DELETE" });

export const correctResult = (id: string, { round, board }: Pairing, result: Correction) =>
  ask<Tournament>(one(id, `/pairings/${round}/${board}`), { method: "PUT", body: { result } });
