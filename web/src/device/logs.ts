/** The transactions of the host's store, `dicearena/browser/store.py`. */

import { eventsAfter, type TableRow, transact } from "./database";

export interface Write extends Omit<TableRow, "secret" | "version"> {
  /** Given for a new table. */
  secret: string | null;
  events: [version: number, at: number, body: string][];
}

export const logs = {
  /**
   * Store all of these, or none if one does not follow its table's last event. Transactions that
   * write take turns across tabs, so this is all the locking there is.
   */
  append: (writes: Write[]) =>
    transact("readwrite", async (transaction) => {
      const [tables, log] = [transaction.objectStore("tables"), transaction.objectStore("events")];
      const before = await Promise.all(writes.map(({ id }) => tables.get(id)));
      const follows = ({ events }: Write, index: number) =>
        events[0][0] === (before[index]?.version ?? 0) + 1;
      if (!writes.every(follows)) return false;
      for (const [index, { events, ...write }] of writes.entries()) {
        const { secret = write.secret as string, version = 0, tokenHashes } = before[index] ?? {};
        await tables.put({
          ...write,
          secret,
          version: version + events.length,
          tokenHashes: { ...tokenHashes, ...write.tokenHashes },
        });
        for (const [version, at, body] of events) {
          await log.add({ table: write.id, version, at, body });
        }
      }
      return true;
    }),

  tables: (ids: string[]) =>
    transact("readonly", (transaction) =>
      Promise.all(ids.map((id) => transaction.objectStore("tables").get(id))),
    ),

  /** The table's version, 0 if there is none, and its events after a version. */
  events: (id: string, after: number) =>
    transact("readonly", async (transaction) => {
      const [table, rows] = await Promise.all([
        transaction.objectStore("tables").get(id),
        transaction.objectStore("events").getAll(eventsAfter(id, after)),
      ]);
      return [table?.version ?? 0, rows.map(({ version, at, body }) => [version, at, body])];
    }),

  anyDue: () =>
    transact("readonly", (transaction) => transaction.objectStore("tables").index("dueAt").count()),

  claimDue: (now: number, lease: number, held: string[]) =>
    transact(
      "readwrite",
      async (transaction) => {
        const tables = transaction.objectStore("tables");
        const soon = await tables.index("dueAt").getAll(IDBKeyRange.upperBound(now + lease / 2));
        const due = soon.filter(({ id, dueAt }) => held.includes(id) || Number(dueAt) <= now);
        for (const table of due) await tables.put({ ...table, dueAt: now + lease });
        return due.map(({ id }) => id);
      },
      "relaxed",
    ),

  heartbeat: () =>
    transact("readonly", (transaction) => transaction.objectStore("notes").get("heartbeat")),

  setHeartbeat: (beat: string) =>
    transact(
      "readwrite",
      (transaction) => transaction.objectStore("notes").put(beat, "heartbeat"),
      "relaxed",
    ),
};
