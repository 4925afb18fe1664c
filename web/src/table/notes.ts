/** How the coach and the tutorials add to a table's screen, without the games knowing of them. */

import type { ComponentChildren } from "preact";

/** Set these with `session.notes.set(...)`. The frame and the games draw them. */
export interface Notes {
  /** Knucklebones: something for each of the mover's columns, and the columns to ring. */
  columns?: ComponentChildren[];
  bestColumns?: number[];
  /** High Dice: something for the two choices of each fallen die, by its id. */
  choices?: Record<number, { keep?: ComponentChildren; gamble?: ComponentChildren }>;
  /** High Dice: the fallen die to offer first. */
  firstDie?: number;
  /** A strip above the game. */
  prompt?: ComponentChildren;

  /** In place of the buttons of the result panel. */
  ending?: ComponentChildren;
}
