/** Chances and grades in a beginner's words, alike on every page that teaches. */

import type { Schemas } from "../api/types";

export type Grade = NonNullable<Schemas["KnucklebonesMove"]["grade"]>;

/** The grades that count as mistakes. Each has a mark, so that colour never says it alone. */
export const FAULTS: Partial<Record<Grade, { name: string; mark: string }>> = {
  inaccuracy: { name: "Slip", mark: "?!" },
  mistake: { name: "Mistake", mark: "?" },
  blunder: { name: "Blunder", mark: "??" },
};

export function faultOf(move: { grade: Grade | null }) {
  return move.grade ? FAULTS[move.grade] : undefined;
}

/** A chance, never rounded to nothing or to certainty. */
export function percent(chance: number): string {
  if (chance > 1e-5 && chance <= 0.005) return "<1%";
  return chance >= 0.995 && chance < 1 - 1e-5 ? ">99%" : `${Math.round(Math.abs(chance) * 100)}%`;
}

/** A change in a chance, with its sign. */
export function signed(change: number): string {
  const points = Math.round(Math.abs(change) * 100);
  return `${points ? (change > 0 ? "+" : "−") : ""}${points}%`;
}

/** Turn player 0's chance to win into this player's. */
export function forPlayer(player: number, chance: number): number {
  return player ? 1 - chance : chance;
}

/** A name that is written from the right would draw the number after it to its other side. */
export function withNamesApart(sentence: string, names: readonly string[]): string {
  return names
    .filter((name) => /[\u0590-\u08ff]/.test(name))
    .reduce((text, name) => text.split(name).join(`\u2068${name}\u2069`), sentence);
}
