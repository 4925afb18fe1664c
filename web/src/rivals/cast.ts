/** The rivals that the app can draw and give a voice to. Their names and play are the host's. */

import type { View } from "../api/types";

/** Weakest first. */
export const CAST = ["pip", "bram", "trinket", "tally", "sorrel", "vesper"] as const;

export type RivalId = (typeof CAST)[number];
export type Mood = "calm" | "glad" | "upset";

export function isRival(bot: string | null | undefined): bot is RivalId {
  return CAST.some((id) => id === bot);
}

/** The rival across the table, from the bots of its seats. */
export function rivalAt(bots: (string | null)[]): { id: RivalId; seat: number } | undefined {
  const seat = bots.findIndex(Boolean);
  const id = bots[seat];
  return isRival(id) && !bots[1 - seat] ? { id, seat } : undefined;
}

export function rivalIn(view: View): ReturnType<typeof rivalAt> {
  return view.mode === "normal" ? rivalAt(view.seats.map(({ bot }) => bot)) : undefined;
}
