/** Which events a rival reacts to, and when it speaks. */

import type { Update, View } from "../api/types";
import type { Mood } from "./cast";

/** Each as the rival sees it, with the face that it makes. */
export const MOODS = {
  greeting: "calm",
  /** It destroyed dice, or had its own destroyed. */
  struck: "glad",
  stricken: "upset",
  /** It scored well, or the player did. */
  scored: "glad",
  outscored: "upset",
  /** Its gamble did better than keeping, or worse. */
  lucky: "glad",
  unlucky: "upset",
  /** A skull took its points. */
  skull: "upset",
  /** Its puck left the area. */
  overshot: "upset",
  won: "glad",
  lost: "upset",
} satisfies Record<string, Mood>;

export type Moment = keyof typeof MOODS;
export type Voice = Record<Moment, string[]>;

/** Points that are worth a word. */
const NOTABLE = { combo: 12, destroyed: 4, face: 5 };
/** A rival keeps quiet for this many moves after a remark. */
const PAUSE = 5;

/** What `update` means to the rival in `seat`. */
export function momentOf({ event, view }: Update, before: View, seat: number): Moment | undefined {
  if (view.over) {
    if (before.over || view.winner === null) return undefined;
    return view.winner === seat ? "won" : "lost";
  }
  const own = "seat" in event && event.seat === seat;
  switch (event.type) {
    case "started":
      return "greeting";
    case "placed":
      if (event.taken >= NOTABLE.destroyed) return own ? "struck" : "stricken";
      if (event.gained >= NOTABLE.combo) return own ? "scored" : "outscored";
      return undefined;
    case "flicked":
      return own && event.puck_out ? "overshot" : undefined;
    case "settled": {
      if (!own) return event.points >= NOTABLE.face ? "outscored" : undefined;
      if (event.effect === "removed" && event.points < 0) return "skull";
      const kept = before.highdice?.fallen.find(({ id }) => id === event.die)?.keep.points ?? 0;
      if (event.rolled && event.points > Math.max(kept, 0)) return "lucky";
      if (event.rolled && event.points < kept && event.effect !== "held") return "unlucky";
      return event.points >= NOTABLE.face ? "scored" : undefined;
    }
  }
}

/** A rival's remarks through one game: none twice, and a pause after each. */
export class Talker {
  private readonly said = new Set<string>();
  private quietUntil = 0;

  /** `start` varies the first choice from one game to the next. */
  constructor(
    private readonly voice: Voice,
    private readonly start: number,
  ) {}

  remark(moment: Moment, moves: number): string | undefined {
    if (moves < this.quietUntil && moment !== "won" && moment !== "lost") return undefined;
    const fresh = this.voice[moment].filter((line) => !this.said.has(line));
    if (!fresh.length) return undefined;
    const line = fresh[this.start % fresh.length];
    this.said.add(line);
    this.quietUntil = moves + (moment === "greeting" ? 2 : PAUSE);
    return line;
  }
}
