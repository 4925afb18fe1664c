/** A backup as a file: JSON with a format's name, its version and a checksum of the contents. */

import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import * as v from "valibot";
import { type ExportedTable, isExportedTable } from "../device/database";
import { isOnDevice } from "../device/kept";
import { t } from "../shell/language";
import { moment, tableId } from "../shell/shapes";
import { gameOf, kindOf } from "./kinds";

const FORMAT = "dicearena-backup";
/** Raise it when a stored shape changes. A new kind needs none: an unknown key reads as "newer". */
const VERSION = 1;
/** A file is held in memory several times over while it is checked. */
const MOST_MEGABYTES = 200;
const MOST_BYTES = MOST_MEGABYTES * 1e6;

export interface Backup {
  /** In seconds since 1970. */
  made: number;
  /** Where the games that are not kept on the device were played. */
  server: string | null;
  /** By key in localStorage. */
  stored: Record<string, unknown>;
  tables: ExportedTable[];
}

export type Cause =
  "other" | "newer" | "cut" | "damaged" | "huge" | "unreadable" | "full" | "blocked";

/** Why a backup was not made or not restored. Nothing has changed, and `message` is fit to show. */
export class BackupError extends Error {
  constructor(
    readonly code: Cause,
    message: string,
  ) {
    super(message);
  }
}

const contents = v.object({
  made: moment,
  server: v.nullable(v.pipe(v.string(), v.maxLength(300))),
  stored: v.record(v.string(), v.unknown()),
  tables: v.array(v.custom<ExportedTable>(isExportedTable)),
});

export function writeBackup(backup: Backup): Blob {
  const file = { format: FORMAT, version: VERSION, sha256: checksum(backup), contents: backup };
  const blob = new Blob([JSON.stringify(file)], { type: "application/json" });
  if (blob.size <= MOST_BYTES) return blob;
  throw new BackupError(
    "huge",
    t("A backup holds at most {size} MB. Forget some old High Dice games, and try again.", {
      size: MOST_MEGABYTES,
    }),
  );
}

/** Checks all of the file, and throws a `BackupError` unless all of it can be restored. */
export async function readBackup(file: Blob): Promise<Backup> {
  if (file.size > MOST_BYTES) {
    const args = { size: MOST_MEGABYTES };
    throw new BackupError("huge", t("This file is over {size} MB, and no backup is.", args));
  }
  const { format, version, sha256, contents: found } = Object(parse(await textOf(file)));
  if (format !== FORMAT) throw otherKind();
  if (Number.isInteger(version) && version > VERSION) throw newer();
  const parsed = v.safeParse(contents, found);
  if (version !== VERSION || !parsed.success || sha256 !== checksum(found)) throw damaged();
  const backup = parsed.output;
  const entries = Object.entries(backup.stored);
  backup.stored = Object.fromEntries(entries.map(([key, value]) => [key, checked(key, value)]));
  if (!isComplete(backup)) throw damaged();
  return backup;
}

/** The ids of the games that a backup lists. */
export function gamesIn({ stored }: Pick<Backup, "stored">): string[] {
  return Object.keys(stored).flatMap((key) => (key.startsWith("game.") ? gameOf(key) : []));
}

/** Of the values and not the bytes, so that indenting and line endings do not matter. */
function checksum(value: unknown): string {
  return bytesToHex(sha256(utf8ToBytes(JSON.stringify(value))));
}

async function textOf(file: Blob): Promise<string> {
  try {
    const bytes = new Uint8Array(await file.arrayBuffer());
    // Windows tools save text as UTF-16.
    return new TextDecoder(bytes[0] === 0xff ? "utf-16le" : "utf-8").decode(bytes);
  } catch {
    throw new BackupError(
      "unreadable",
      t("This file could not be read. If it is in cloud storage, download it first."),
    );
  }
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    const start = text.slice(0, 200).replace(/\s/g, "");
    const opening = `{"format":"${FORMAT}"`;
    if (!start.startsWith(opening) && !opening.startsWith(start)) throw otherKind();
    if (!(error instanceof SyntaxError) || /\]\s*\}\s*\}$/.test(text.trimEnd().slice(-40)))
      throw damaged();
    throw new BackupError("cut", t("This file is cut short. Copy it again, or save a new backup."));
  }
}

function checked(key: string, value: unknown): unknown {
  const kind = kindOf(key);
  if (!kind) throw newer();
  const parsed = v.safeParse(kind.shape, value);
  if (!parsed.success || (kind.group === "perGame" && !v.is(tableId, gameOf(key)))) throw damaged();
  return parsed.output;
}

/** Whether each game of the device has exactly one log, and nothing else has any. */
function isComplete(backup: Backup): boolean {
  const logs = new Set(backup.tables.map(({ id }) => id));
  return (
    logs.size === backup.tables.length &&
    [...logs].every((id) => v.is(tableId, id) && isOnDevice(id)) &&
    gamesIn(backup).every((id) => logs.has(id) || !isOnDevice(id))
  );
}

function otherKind(): BackupError {
  return new BackupError(
    "other",
    t("This file is not a Dice Arena backup. A backup’s name starts with “dice-arena-backup”."),
  );
}

function newer(): BackupError {
  return new BackupError(
    "newer",
    t("This backup is from a newer version of Dice Arena. Update this one, and try again."),
  );
}

function damaged(): BackupError {
  return new BackupError(
    "damaged",
    t("This backup is damaged, or was edited. Use another copy, or save a new backup."),
  );
}
