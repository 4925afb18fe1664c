/** Your own profile. */

import type { Schemas } from "../types";
import { ask, POLLED, post } from "./ask";

export type Profile = Schemas["Profile"];
export type NewProfile = Schemas["NewProfile"];

export const EXPORT_FILE = "/api/me/export";

/** With a `key`, whose profile that key opens. */
export const readMe = (key?: string) => ask<Schemas["Me"]>("/me", { token: key, seconds: 10 });
export const myGames = () => ask<Schemas["OwnGame"][]>("/me/games", POLLED);

export const createPlayer = (body: Partial<Schemas["NewPlayer"]>) =>
  post<NewProfile>("/players", body);
export const renameMe = (name: string) => ask<Profile>("/me", { method: "PATCH", body: { name } });
export const deleteMe = () => ask<void>("/me", { method: "DELETE" });

export const replaceKey = (keepDevices: boolean) =>
  post<NewProfile>("/me/key", { keep_devices: keepDevices });
export const signIn = (key: string) => ask<Profile>("/me/device", { method: "POST", token: key });
export const signOut = () => ask<void>("/me/device", { method: "DELETE" });

/** Tell the server's host that a player's name is not fit to be shown. */
export const reportName = (player: string) => post<void>("/reports", { player });
