/** The shapes of what training stores, for reading it and for backups. */

import * as v from "valibot";
import type { Face } from "../api/types";
import { amount, count, moment, pair, text } from "../shell/shapes";

const FACES = ["build", "kugo", "diamond", "plus", "heart", "skull"] as const satisfies Face[];

const face = v.picklist(FACES);
const choice = v.picklist(["keep", "gamble"]);
const column = v.pipe(count, v.maxValue(2));

const schedule = {
  /** The same for the same choice, in whatever game and order of columns it came up. */
  id: text,
  /** The chance to win that the mistake gave away. */
  lost: amount,
  /** When the game was played, or the card was last answered. */
  at: moment,
  due: moment,
  tries: count,
  /** Right answers in a row. */
  streak: count,
};

const columnCard = v.object({
  ...schedule,
  game: v.literal("knucklebones"),
  position: text,
  die: v.pipe(count, v.minValue(1), v.maxValue(6)),
  best: column,
  played: v.object({ column }),
});

/** A host analyses High Dice only as part of a game, so this card carries the review's advice. */
const gambleCard = v.object({
  ...schedule,
  game: v.literal("highdice"),
  position: v.object({
    lines: pair(v.array(amount)),
    plus: pair(v.boolean()),
    heart: pair(v.boolean()),
    scores: pair(amount),
    on_area: count,
    fallen: v.array(face),
    turn: v.pipe(count, v.maxValue(1)),
    passing: v.boolean(),
    over: v.boolean(),
  }),
  dice: v.pipe(
    v.array(v.object({ face, keep: amount, gamble: amount, keep_draws: v.boolean() })),
    v.minLength(1),
  ),
  face,
  best: choice,
  sentence: text,
  played: v.object({ face, choice }),
});

export const card = v.variant("game", [columnCard, gambleCard]);
export const learned = v.object({ id: text, at: moment });
export const deck = v.object({ cards: v.array(card), learned: v.array(learned) });

export const levels = v.object({
  themes: v.record(
    text,
    v.object({ level: v.pipe(amount, v.minValue(1)), tried: count, solved: count }),
  ),
  /** The ids of the puzzles that were last answered, the oldest first. */
  recent: v.array(text),
});

/** How many mistakes a game gave. It marks the game as read. */
export const faults = v.union([v.literal("none"), count]);

export type Card = v.InferOutput<typeof card>;
export type ColumnCard = v.InferOutput<typeof columnCard>;
export type Deck = v.InferOutput<typeof deck>;
export type Levels = v.InferOutput<typeof levels>;
