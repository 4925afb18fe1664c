import type { Face, TableEvent } from "../api/types";

/** What chance decided in this event: the seat that starts, a roll or a gamble. */
export function drawnIn(event: TableEvent): number | Face | null {
  if (event.type === "started") return event.by_lot ? event.seat : null;
  if (event.type === "rolled") return event.die;
  return event.type === "settled" ? (event.rolled ?? null) : null;
}
