/** Chances and grades in a beginner's words, alike on every page that teaches. */

import type { Schemas } from "../api/types";
import { percent as localPercent, t } from "../shell/language";

export type Grade = NonNullable<Schemas["KnucklebonesMove"]["grade"]>;

/** The grades that count as mistakes. Each has a mark, so that colour never says it alone. */
export const FAULTS: Partial<Record<Grade, { name: string; mark: string }>> = {
  // Translators: the mildest of three grades of a bad move, before Mistake and Blunder.
  inaccuracy: { name: t("Slip"), mark: "?!" },
  mistake: { name: t("Mistake"), mark: "?" },
  blunder: { name: t("Blunder"), mark: "??" },
};

export function faultOf(move: { grade: Grade | null }) {
  return move.grade ? FAULTS[move.grade] : undefined;
}

/** A chance, never rounded to nothing or to certainty. */
export function percent(chance: number): string {
  if (chance > 1e-5 && chance <= 0.005) return `<${localPercent(0.01)}`;
  if (chance >= 0.995 && chance < 1 - 1e-5) return `>${localPercent(0.99)}`;
  return localPercent(Math.round(Math.abs(chance) * 100) / 100);
}

/** A change in a chance, with its sign. */
export function signed(change: number): string {
  const points = Math.round(Math.abs(change) * 100);
  return `${points ? (change > 0 ? "+" : "−") : ""}${localPercent(points / 100)}`;
}

/** Turn player 0's chance to win into this player's. */
export function forPlayer(player: number, chance: number): number {
  return player ? 1 - chance : chance;
}

/** Isolate right-to-left names, which would otherwise swap places with a number after them. */
export function withNamesApart(sentence: string, names: readonly string[]): string {
  return names
    .filter((name) => /[\u0590-\u08ff]/.test(name))
    .reduce((text, name) => text.split(name).join(`\u2068${name}\u2069`), sentence);
}
