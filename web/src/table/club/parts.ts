/** What only a table of players with profiles needs. No other table loads it. */

import type { View } from "../../api/types";
import { t } from "../../shell/language";
import { useLoaded } from "../../shell/loading";

export type ClubParts = typeof import("./index");

export function useClubParts({ seats, policy }: View): ClubParts | undefined {
  const needed = policy.online && seats.some((seat) => seat.profile);
  return useLoaded(async () => (needed ? import("./index") : undefined), needed).value;
}

/** The page that the players and watchers of a public table have come from. */
export function homeOf({ tournament, policy }: View): { label: string; href: string } | undefined {
  if (tournament) return { label: t("Back to the tournament"), href: `/tournament/${tournament}` };
  if (policy.listed) return { label: t("Back to the lobby"), href: "/lobby" };
}
