/**
 * Python's memory as it was once our modules were imported, kept on the device so that a later
 * start need not import them again. It is only a cache: whatever goes wrong, Python starts without.
 */

import { type IDBPDatabase, openDB } from "idb";
import runtime from "../../generated/runtime.json" with { type: "json" };

export interface Snapshot {
  memory: Uint8Array<ArrayBuffer>;
  /** The size of WebAssembly's table of functions, before Python started and at the snapshot. */
  functions: [linked: number, taken: number];
}

export interface Snapshots {
  read(): Promise<Snapshot | undefined>;
  write(snapshot: Snapshot): Promise<void>;
  forget(): Promise<void>;
}

const STORE = "snapshots";
/** A snapshot must never take the room that games need. */
const FREE_BYTES_NEEDED = 250e6;
/** Storage that another tab is deleting or upgrading may never answer. */
const PATIENCE_MS = 3000;

/** One snapshot for each copy of the app on this origin, valid only for the code that made it. */
export function storedSnapshots(base: string): Snapshots {
  const build = runtime.build;
  async function using<Result>(work: (database: IDBPDatabase) => Promise<Result>) {
    let database: IDBPDatabase | undefined;
    try {
      database = await openDB("dicearena-runtime", 1, {
        upgrade: (created) => created.createObjectStore(STORE),
      });
      return await work(database);
    } catch {
      return undefined;
    } finally {
      database?.close();
    }
  }
  return {
    read: () =>
      Promise.race([
        using(async (database) => {
          const stored = await database.get(STORE, base);
          return stored?.build === build ? (stored.snapshot as Snapshot) : undefined;
        }),
        new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE_MS)),
      ]),
    write: (snapshot) =>
      using(async (database) => {
        await database.delete(STORE, base);
        // An insecure origin is not told how much room there is.
        const { quota = Infinity, usage = 0 } = (await navigator.storage?.estimate?.()) ?? {};
        if (quota - usage > FREE_BYTES_NEEDED) await database.put(STORE, { build, snapshot }, base);
      }),
    forget: () => using((database) => database.delete(STORE, base)),
  };
}
