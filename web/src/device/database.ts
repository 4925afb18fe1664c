/**
 * The games on this device, as event logs in IndexedDB. The page and the worker both open it.
 *
 * An event is kept as the JSON text that Python wrote, and only Python reads that text.
 */

import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB } from "idb";

const NAME = "dicearena";
const FORMAT = 1;
/** Writers announce here, as a `Notice`, the versions that tables have reached. */
export const CHANNEL = "dicearena.tables";

export type Notice = Record<string, number>;

export interface TableRow {
  id: string;
  /** The source of its dice, in hexadecimal. */
  secret: string;
  version: number;
  over: boolean;
  /** When a bot or a clock needs a host, in seconds since 1970. */
  dueAt: number | null;
  /** By seat. */
  tokenHashes: Record<string, string>;
}

interface EventRow {
  table: string;
  version: number;
  at: number;
  body: string;
}

interface Schema extends DBSchema {
  tables: { key: string; value: TableRow; indexes: { dueAt: number } };
  events: { key: [table: string, version: number]; value: EventRow };
  notes: { key: "heartbeat"; value: string };
}

type Stores = ["tables", "events", "notes"];
type Transaction<Mode extends IDBTransactionMode> = IDBPTransaction<Schema, Stores, Mode>;

/** One whole table, as plain JSON. Its events are in order from version 1. */
export interface ExportedTable extends Omit<TableRow, "version"> {
  events: { at: number; body: string }[];
}

/** The ids of the tables that an import was given, by what became of each. */
export interface Imported {
  added: string[];
  /** The log here was the beginning of the imported one, and now has the rest. */
  extended: string[];
  /** The log here has all of the imported one already. */
  unchanged: string[];
  /** The two logs went different ways. The one here stays as it is. */
  diverged: string[];
}

let connection: Promise<IDBPDatabase<Schema>> | undefined;

/** Rejects where the browser blocks storage. */
export function openDatabase(): Promise<IDBPDatabase<Schema>> {
  connection ??= connect().catch((error) => {
    connection = undefined;
    throw error;
  });
  return connection;
}

async function connect(): Promise<IDBPDatabase<Schema>> {
  return openDB<Schema>(NAME, FORMAT, {
    upgrade(database) {
      database.createObjectStore("tables", { keyPath: "id" }).createIndex("dueAt", "dueAt");
      database.createObjectStore("events", { keyPath: ["table", "version"] });
      database.createObjectStore("notes");
    },
    blocking: disconnect,
    terminated: disconnect,
  });
}

function disconnect(): void {
  connection?.then((database) => database.close()).catch(() => {});
  connection = undefined;
}

/** Do all of `work` or none of it, and answer after the commit. It may await only its requests. */
export async function transact<Mode extends "readonly" | "readwrite", Result>(
  mode: Mode,
  work: (transaction: Transaction<Mode>) => Promise<Result>,
  durability: IDBTransactionDurability = "strict",
): Promise<Result> {
  const stores: Stores = ["tables", "events", "notes"];
  const begin = async () => (await openDatabase()).transaction(stores, mode, { durability });
  // Safari may drop the connection of a page in the background, and not report it.
  const transaction = await begin().catch(() => {
    disconnect();
    return begin();
  });
  try {
    return (await Promise.all([work(transaction), transaction.done]))[0];
  } catch (error) {
    const cause = transaction.error ?? error;
    try {
      transaction.abort();
    } catch {
      // It has ended already.
    }
    if (cause instanceof DOMException && cause.name === "UnknownError") disconnect();
    throw cause;
  }
}

/** The keys of a table's events after a version. */
export function eventsAfter(id: string, version: number): IDBKeyRange {
  return IDBKeyRange.bound([id, version + 1], [id, Infinity]);
}

/** Whether an error from here says that the device has no room left. */
export function isFull(error: unknown): boolean {
  return error instanceof DOMException && error.name === "QuotaExceededError";
}

export async function deleteTables(ids: readonly string[]): Promise<void> {
  await transact("readwrite", (transaction) =>
    Promise.all(
      ids.flatMap((id) => [
        transaction.objectStore("tables").delete(id),
        transaction.objectStore("events").delete(eventsAfter(id, 0)),
      ]),
    ),
  );
}

export function exportTables(): Promise<ExportedTable[]> {
  return transact("readonly", async (transaction) => {
    const tables = await transaction.objectStore("tables").getAll();
    return Promise.all(
      tables.map(async ({ version: _, ...table }) => {
        const rows = await transaction.objectStore("events").getAll(eventsAfter(table.id, 0));
        return { ...table, events: rows.map(({ at, body }) => ({ at, body })) };
      }),
    );
  });
}

/** Whether a value from a file has the shape that `importTables` takes. */
export function isExportedTable(value: unknown): value is ExportedTable {
  const { id, secret, over, dueAt, tokenHashes, events } = Object(value);
  const isHex = (text: unknown) => typeof text === "string" && /^([0-9a-f]{2})+$/.test(text);
  return (
    typeof id === "string" &&
    isHex(secret) &&
    typeof over === "boolean" &&
    (dueAt === null || Number.isFinite(dueAt)) &&
    Object(tokenHashes) === tokenHashes &&
    Object.entries(tokenHashes).every(([seat, hash]) => /^[01]$/.test(seat) && isHex(hash)) &&
    Array.isArray(events) &&
    events.length > 0 &&
    events.every((event) => Number.isFinite(event?.at) && typeof event.body === "string")
  );
}

/** Merge these tables with those here. If it fails, nothing has changed. */
export async function importTables(tables: readonly ExportedTable[]): Promise<Imported> {
  if (!tables.every(isExportedTable)) throw new TypeError("not an exported table");
  const imported: Imported = { added: [], extended: [], unchanged: [], diverged: [] };
  await transact("readwrite", async (transaction) => {
    for (const table of tables) imported[await merge(transaction, table)].push(table.id);
  });
  const longer = tables.filter(({ id }) => imported.extended.includes(id));
  const channel = new BroadcastChannel(CHANNEL);
  channel.postMessage(Object.fromEntries(longer.map(({ id, events }) => [id, events.length])));
  channel.close();
  return imported;
}

async function merge(
  transaction: Transaction<"readwrite">,
  { id, secret, over, dueAt, tokenHashes, events }: ExportedTable,
): Promise<keyof Imported> {
  const [tables, log] = [transaction.objectStore("tables"), transaction.objectStore("events")];
  const [here, kept] = await Promise.all([tables.get(id), log.getAll(eventsAfter(id, 0))]);
  const agree = kept.slice(0, events.length).every(({ body }, at) => body === events[at].body);
  if (here && !(agree && here.secret === secret)) return "diverged";
  if (here && kept.length >= events.length) return "unchanged";
  const rows = events.map(({ at, body }, index) => ({ table: id, version: index + 1, at, body }));
  await Promise.all([
    tables.put({ id, secret, over, dueAt, tokenHashes, version: events.length }),
    ...rows.slice(kept.length).map((row) => log.add(row)),
  ]);
  return here ? "extended" : "added";
}
