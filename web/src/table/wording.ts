/** The stored name of a player who has given none to a rival. */
export const YOU = "You";

/** Whether a stored name is the English pronoun, as in a tutorial. It takes other verbs. */
export function isYou(name: string): boolean {
  return name.toLowerCase() === "you";
}

/** Points won or lost: "+3", "−3". */
export function withSign(points: number): string {
  return points < 0 ? `−${-points}` : `+${points}`;
}
