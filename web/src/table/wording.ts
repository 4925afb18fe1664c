import { t, tc } from "../shell/language";

export const CLUB_KINDS = {
  rated: tc("a game that changes ratings", "Rated"),
  casual: tc("a game that changes no rating", "Casual"),
  tournament: t("Tournament"),
};

/** The stored name of a player who has given none to a rival. */
export const YOU = "You";

/** Whether a stored name is the English pronoun, as in a tutorial. It takes other verbs. */
export function isYou(name: string): boolean {
  return name.toLowerCase() === "you";
}

/** A stored name as a label, outside any sentence. */
export function shownName(name: string): string {
  return name === YOU ? t("You") : name;
}

/** Points won or lost: "+3", "−3". */
export function withSign(points: number): string {
  return points < 0 ? `−${-points}` : `+${points}`;
}
