/** Gathers all that this browser holds for its player. */

import { type ExportedTable, exportTables } from "../device/database";
import { isOnDevice } from "../device/kept";
import { t } from "../shell/language";
import { site } from "../shell/site";
import { savedGames } from "../table/saved";
import { type Backup, BackupError } from "./file";
import { KINDS, stored } from "./kinds";

export async function collect(): Promise<Backup> {
  // A rematch that was agreed but never opened has a seat and a log, and is not listed yet.
  const listed = new Set(savedGames().flatMap(({ id, rematch }) => [id, rematch ?? id]));
  const logs = await logsOf([...listed]);
  const ids = [...listed].filter((id) => logs.has(id) || !isOnDevice(id));
  const entries = KINDS.flatMap((kind) => {
    const keys = kind.group === "perGame" ? ids.map((id) => `${kind.key}.${id}`) : [kind.key];
    return keys.map((key) => [key, stored(kind, key)]);
  });
  return {
    made: Math.round(Date.now() / 1000),
    server: site.static ? null : location.origin,
    stored: Object.fromEntries(entries.filter(([, value]) => value !== undefined)),
    tables: [...logs.values()],
  };
}

/** The logs that this device has of these games, by id. */
export async function logsOf(ids: string[]): Promise<Map<string, ExportedTable>> {
  const wanted = new Set(ids.filter(isOnDevice));
  const tables = wanted.size ? await exportTables().catch(blocked) : [];
  return new Map(tables.filter(({ id }) => wanted.has(id)).map((table) => [table.id, table]));
}

export function blocked(): never {
  throw new BackupError(
    "blocked",
    t("This browser blocks the storage for games. Allow this site to store data, and try again."),
  );
}
