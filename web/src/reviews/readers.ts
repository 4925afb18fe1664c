/** What is kept of each finished game's review. One review serves every reader. */

import type { Schemas } from "../api/types";
import { load, save } from "../shell/storage";
import type { SavedGame } from "../table/saved";

export type Reviewed = Schemas["ReviewedTable"];

/** The default export of a `FOLDER/reader.ts`. Its key belongs in `kept.ts` and the backup. */
export interface Reader<Kept = unknown> {
  /** What it keeps of a game is stored under `KEY.ID`. */
  key: string;
  /** Whether it has a use for this finished game. */
  wants(game: SavedGame): boolean;
  /** Called once for each ending of a game. A review counts by player: `seat ^ first`. */
  read(reviewed: Reviewed, game: SavedGame): Kept;
}

/** Undefined while the game waits for its review, and null if there will be nothing. */
export function keptOf<Kept>(reader: Reader<Kept>, game: SavedGame): Kept | null | undefined {
  const finished = game.over && !game.calledOff && game.mode !== "practice";
  if (!finished || !reader.wants(game)) return null;
  const kept = load<Kept | "none">(`${reader.key}.${game.id}`);
  return kept === "none" ? null : kept;
}

/** With no review, the reader stops waiting for one. A review that turns up later still counts. */
export function keep(reader: Reader, game: SavedGame, reviewed?: Reviewed): void {
  const key = `${reader.key}.${game.id}`;
  const waits = keptOf(reader, game) === undefined;
  const late = reviewed && load(key) === "none" && reader.wants(game);
  if (waits || late) save(key, reviewed ? reader.read(reviewed, game) : "none");
}
