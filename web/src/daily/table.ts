/** The one High Dice table of a day's try. */

import { isNotFound, retry } from "../api/errors";
import { host } from "../api/host";
import { randomHex } from "../api/random";
import type { View } from "../api/types";
import { unopened } from "../table/create";
import { forgetGame, saveTokens, seating } from "../table/saved";
import { isFinished, record, tries, tryAt } from "./tries";

const GAME = "highdice";
/** A table's frames take room, so only this many finished ones are kept to be explained. */
const KEPT_TABLES = 7;

/**
 * The id of the day's table, which is created if need be.
 *
 * A try whose table is not here, as after a backup from another device, ends with what it had
 * scored. Then there is no id.
 */
export async function openTable(day: string): Promise<string | undefined> {
  const { table, scores = [] } = tryAt(day, GAME) ?? {};
  if (table && seating(table).tokens[0] && (await exists(table))) return table;
  if (scores.length) return void record(day, GAME, {}, true);

  // The key is stored first, so that a reload or a second tab gets the same table.
  const { key } = record(day, GAME, { key: tryAt(day, GAME)?.key ?? randomHex(16) });
  const { id, tokens } = await retry(() =>
    host.create({ game: GAME, mode: "daily", day, seats: ["human", "human"], names: ["You"], key }),
  );
  saveTokens(id, [tokens[0], null]);
  record(day, GAME, { table: id });
  unopened.add(id);
  forgetOldTables();
  return id;
}

/** Store how the table stands. A tab that lags behind another takes nothing back. */
export function noteTable(day: string, { highdice, over }: View): void {
  const scores = highdice?.challenge?.scored ?? [];
  if (scores.length >= (tryAt(day, GAME)?.scores.length ?? 0)) record(day, GAME, { scores }, over);
}

async function exists(id: string): Promise<boolean> {
  try {
    await retry(() => host.view(id));
    return true;
  } catch (error) {
    if (isNotFound(error)) return false;
    throw error;
  }
}

function forgetOldTables(): void {
  const finished = Object.values(tries())
    .flatMap((day) => (day[GAME] && isFinished(day[GAME]) ? day[GAME] : []))
    .sort((one, other) => other.at - one.at);
  for (const { table } of finished.slice(KEPT_TABLES)) {
    if (table && seating(table).tokens[0]) forgetGame(table);
  }
}
