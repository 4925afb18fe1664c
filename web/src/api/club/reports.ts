import { request } from "../request";

/** Tell the server's host that a player's name is not fit to be shown. */
export async function reportName(player: string): Promise<void> {
  await request("/api/reports", { method: "POST", body: { player } });
}
