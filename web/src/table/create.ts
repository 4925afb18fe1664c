import { retry } from "../api/errors";
import { host } from "../api/host";
import { randomHex } from "../api/random";
import type { TableRequest } from "../api/transport";
import type { View } from "../api/types";
import { saveTokens } from "./saved";

/** Tables that were created since the page was loaded. They are shown from their first event. */
export const unopened = new Set<string>();

/** Create a table, store its seats, and return its id. */
export async function createTable(table: TableRequest): Promise<string> {
  const body = { ...table, ...zoneAndKey() };
  const { id, tokens } = await retry(() => host.create(body));
  saveTokens(id, tokens);
  unopened.add(id);
  return id;
}

/** The same for a practice table that begins just before the flick at a version of a table. */
export async function createRetry(table: string, version: number): Promise<string> {
  const body = zoneAndKey();
  const { id, tokens } = await retry(() => host.retryFlick(table, version, undefined, body));
  saveTokens(id, tokens);
  return id;
}

/** The player's time zone, and a key with which a repeated request creates no second table. */
const zoneAndKey = () => ({ utc_offset: -new Date().getTimezoneOffset(), key: randomHex(16) });

export function tableAddress({ id, mode }: Pick<View, "id" | "mode">): string {
  return `/${mode === "entered" ? "scorekeeper" : "table"}/${id}`;
}
