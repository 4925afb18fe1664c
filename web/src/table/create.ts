import { persist, post, randomHex } from "../api/client";
import type { NewTable, Schemas, View } from "../api/types";
import { saveTokens } from "./saved";

/** What to ask for. The server has a default for the rest. */
export type Order = Pick<NewTable, "game" | "seats"> & Partial<NewTable>;

/** Tables that were laid since the page was loaded. They are shown from their first event. */
export const unopened = new Set<string>();

/** Lay a table, keep its seats, and give its id.  */
export async function createTable(table: Order): Promise<string> {
  const body = { ...table, utc_offset: -new Date().getTimezoneOffset(), key: randomHex(16) };
  const { id, tokens } = await persist(() =>
    post<Schemas["Created"]>("/api/tables", body, { seconds: 20, repeatable: true }),
  );
  saveTokens(id, tokens);
  unopened.add(id);
  return id;
}

export function tableAddress({ id, mode }: Pick<View, "id" | "mode">): string {
  return `/${mode === "entered" ? "scorekeeper" : "table"}/${id}`;
}
