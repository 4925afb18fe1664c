/** The one thing that a finished game's result suggests. */

import type { View } from "../api/types";
import type { RungState } from "../rivals/Rung";
import { goesOn } from "./series";

export type Step = "again" | "rival" | "review" | "mistake" | "daily";

export interface Waiting {
  rung: RungState;
  /** Whether a mistake is ready to be repeated, and today's challenge still to be played. */
  mistake: boolean;
  daily: boolean;
  /** Whether the ladder of this game has a rival left. */
  rival: boolean;
}

/** `seats` are those that are played from here. Two people are simply offered another game. */
export function nextStep(view: View, seats: number[], waiting: Waiting): Step {
  if (waiting.rung === "earned") return "rival";
  const solo = seats.length === 1 && view.seats[1 - seats[0]].bot !== null;
  if (!solo || view.mode !== "normal" || view.rematch || view.called_off || goesOn(view)) {
    return "again";
  }
  if (view.winner === 1 - seats[0]) return view.forfeit ? "again" : "review";
  if (waiting.rung || view.winner === null) return "again";
  if (waiting.mistake) return "mistake";
  if (waiting.daily) return "daily";
  return waiting.rival ? "rival" : "again";
}
