/** Short names for the types that are generated from the server's OpenAPI document. */

import { t } from "../shell/language";
import type { components } from "./schema";

export type Schemas = components["schemas"];
export type View = Schemas["View"];
export type Update = Schemas["Update"];
export type TableEvent = Update["event"];
export type EventOf<Type extends TableEvent["type"]> = Extract<TableEvent, { type: Type }>;
export type Phrase = EventOf<"said">["phrase"];
export type Action = Schemas["Turn"]["action"];
export type GameName = View["game"];
export type NewTable = Schemas["NewTable"];
export type Presence = Schemas["Presence"];
export type ColumnView = Schemas["ColumnView"];
export type Preview = Schemas["Preview"];
export type Face = Schemas["Face"];
export type Impact = Schemas["Impact"];
export type Games = Schemas["Games"];

export const GAME_TITLES: Record<GameName, string> = {
  knucklebones: t("Knucklebones"),
  highdice: t("High Dice"),
};

export const GAMES = Object.entries(GAME_TITLES) as [name: GameName, title: string][];

export const isGame = (name: string): name is GameName => Object.hasOwn(GAME_TITLES, name);
