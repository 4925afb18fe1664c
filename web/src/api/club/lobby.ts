/** Seeks, challenges and live games. */

import { language } from "../../shell/language";
import type { GameName, Schemas } from "../types";
import { ask, POLLED, post } from "./ask";

export type Agenda = Schemas["Agenda"];
export type Lobby = Schemas["Lobby"];
export type Seek = Schemas["Seek"];
export type NewChallenge = Schemas["NewChallenge"];

export const readLobby = () => ask<Lobby>("/lobby", POLLED);
export const readAgenda = () => ask<Agenda>("/agenda", POLLED);
export const openAgenda = () =>
  new WebSocket(`${location.origin.replace(/^http/, "ws")}/api/agenda?lang=${language}`);

export const seekGame = (game: GameName, rated: boolean) => post<Seek>("/seeks", { game, rated });
export const cancelSeek = (id: string) => ask<Seek>(`/seeks/${id}`, { method: "DELETE" });

export const postChallenge = (body: NewChallenge) => post<Seek>("/challenges", body);
export const acceptChallenge = (id: string) =>
  post<Schemas["Accepted"]>(`/challenges/${id}/accept`);
export const declineChallenge = (id: string) => post<void>(`/challenges/${id}/decline`);
