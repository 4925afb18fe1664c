/** Merges a backup with what this browser holds: all of it, or nothing. */

import { isNotFound } from "../api/errors";
import { host } from "../api/host";
import { type ExportedTable, importTables, isFull } from "../device/database";
import { isOnDevice } from "../device/kept";
import { t } from "../shell/language";
import { site } from "../shell/site";
import { askToKeep, load, remove, save } from "../shell/storage";
import { savedGame } from "../table/saved";
import { blocked, logsOf } from "./collect";
import { type Backup, BackupError, gamesIn } from "./file";
import { type Ahead, KINDS, type Kind, stored } from "./kinds";
import type { Game } from "./shapes";

/** How many of a backup's newest games the server is asked for, to learn whether it has them. */
const PROBES = 5;

export interface Restored {
  /** Counts of games. */
  added: number;
  /** The backup had more of them than this device. */
  updated: number;
  /** They went on differently on the two devices, and stay as they are here. */
  diverged: number;
  /** They are kept on a server that this app does not play on. */
  leftOut: number;
  settings: boolean;
  progress: boolean;
}

interface Change {
  kind: Kind;
  key: string;
  value: unknown;
}

export async function restore(backup: Backup): Promise<Restored> {
  const listed = gamesIn(backup);
  const onServer = listed.filter((id) => !isOnDevice(id));
  const sameServer = await isThisServer(backup, onServer);
  const theirLogs = new Map(backup.tables.map((table) => [table.id, table]));
  const ownLogs = await logsOf([...theirLogs.keys()]);

  // Nothing is awaited from here until localStorage is written, so no merge works on stale data.
  const games = listed.filter((id) => sameServer || isOnDevice(id) || savedGame(id));
  const rematches = games.flatMap((id) => gameIn(backup, id)?.rematch ?? []);
  const counts = { added: 0, updated: 0, diverged: 0, leftOut: listed.length - games.length };
  const changes: Change[] = [];
  const merge = (kind: Kind, key: string, ahead: Ahead) => {
    const here = stored(kind, key);
    const value = kind.merge(here, backup.stored[key], ahead);
    if (JSON.stringify(value) !== JSON.stringify(here)) changes.push({ kind, key, value });
  };
  for (const id of new Set([...games, ...rematches])) {
    const [here, theirs, log] = [savedGame(id), gameIn(backup, id), theirLogs.get(id)];
    const ahead = log ? compareLogs(ownLogs.get(id), log) : compareGames(here, theirs);
    if (theirs && ahead === "diverged") counts.diverged++;
    else if (theirs && !here) counts.added++;
    else if (theirs && ahead === "backup") counts.updated++;
    for (const kind of KINDS.filter(({ group }) => group === "perGame")) {
      merge(kind, `${kind.key}.${id}`, ahead === "diverged" ? "here" : ahead);
    }
  }
  for (const kind of KINDS) if (kind.key in backup.stored) merge(kind, kind.key, "neither");

  await write(changes, backup.tables);
  for (const { kind } of changes) kind.refresh?.();
  askToKeep();
  const changed = (group: Kind["group"]) => changes.some(({ kind }) => kind.group === group);
  return { ...counts, settings: changed("settings"), progress: changed("progress") };
}

function gameIn(backup: Backup, id: string): Game | undefined {
  return backup.stored[`game.${id}`] as Game | undefined;
}

/**
 * One server has several addresses, and `localhost` names a different one on each computer.
 * So the server is asked, and the address decides only if it gives no answer.
 */
async function isThisServer(backup: Backup, ids: string[]): Promise<boolean> {
  if (site.static) return false;
  const newest = ids
    .map((id) => ({ id, ...(gameIn(backup, id) as Game) }))
    .sort((one, other) => Number(one.gone ?? 0) - Number(other.gone ?? 0) || other.at - one.at);
  for (const { id } of newest.slice(0, PROBES)) {
    try {
      await host.view(id, { seconds: 5 });
      return true;
    } catch (error) {
      if (!isNotFound(error)) return backup.server === location.origin;
    }
  }
  return false;
}

function compareLogs(here: ExportedTable | undefined, backup: ExportedTable): Ahead | "diverged" {
  if (!here) return "backup";
  const differs = here.events.some(({ body }, at) => body !== (backup.events[at]?.body ?? body));
  if (differs || here.secret !== backup.secret) return "diverged";
  return aheadBy(here.events.length - backup.events.length);
}

type Standing = Pick<Game, "version" | "over" | "at">;

/** The first release saved no version. */
function compareGames(here?: Standing, backup?: Standing): Ahead {
  if (!here || !backup) return here ? "here" : "backup";
  if (here.version && backup.version) return aheadBy(here.version - backup.version);
  return aheadBy(Number(here.over) - Number(backup.over) || here.at - backup.at);
}

function aheadBy(lead: number): Ahead {
  return lead > 0 ? "here" : lead < 0 ? "backup" : "neither";
}

/** The logs come last, since their one transaction undoes itself and cannot be undone later. */
async function write(changes: Change[], tables: ExportedTable[]): Promise<void> {
  const before: [key: string, value: unknown][] = [];
  const put = (key: string, value: unknown) => {
    if (value !== undefined) return save(key, value);
    remove(key);
    return true;
  };
  try {
    for (const { key, value } of changes) {
      before.push([key, load(key)]);
      if (!put(key, value)) full();
    }
    if (!tables.length) return;
    await importTables(tables).catch((error) => (isFull(error) ? full() : blocked()));
  } catch (error) {
    // Backwards, so that each old value has the room that it had.
    for (const [key, value] of before.reverse()) put(key, value);
    throw error;
  }
}

function full(): never {
  throw new BackupError(
    "full",
    t("This browser’s storage is full or blocked. Make room or allow it, and try again."),
  );
}
