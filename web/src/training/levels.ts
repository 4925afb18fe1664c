/** The player's level in each theme, and the puzzle that suits it. */

import * as v from "valibot";
import { load, save } from "../shell/storage";
import type { Levels } from "./shapes";
import * as shapes from "./shapes";

export const LEVELS_KEY = "training.levels";
export const TOP_LEVEL = 5;
const MOST_RECENT = 400;
/** A wrong answer undoes two right ones, so the level settles where two in three are solved. */
const STEP = 0.25;
/** The first answers count double, so that a strong player is soon past the easy puzzles. */
const PLACING = 8;

export type Standing = Levels["themes"][string];

export function loadLevels(): Levels {
  const stored = load(LEVELS_KEY);
  return v.is(shapes.levels, stored) ? stored : { themes: {}, recent: [] };
}

export function standingIn({ themes }: Levels, theme: string): Standing {
  return themes[theme] ?? { level: 1, tried: 0, solved: 0 };
}

/** The difficulty that is asked, from 1 to `TOP_LEVEL`. */
export function levelOf({ level }: Standing): number {
  return Math.min(Math.floor(level), TOP_LEVEL);
}

export function answerPuzzle(theme: string, id: string, right: boolean): Standing {
  const levels = loadLevels();
  const { level, tried, solved } = standingIn(levels, theme);
  const change = (right ? STEP : -2 * STEP) * (tried < PLACING ? 2 : 1);
  const standing = {
    level: Math.min(Math.max(level + change, 1), TOP_LEVEL + 1),
    tried: tried + 1,
    solved: solved + Number(right),
  };
  const recent = [...levels.recent.filter((each) => each !== id), id].slice(-MOST_RECENT);
  save(LEVELS_KEY, { themes: { ...levels.themes, [theme]: standing }, recent });
  return standing;
}

/**
 * The puzzle nearest to the level, and among those an unseen one, or else the one seen longest ago.
 * Before a puzzle can return, half of its theme or `MOST_RECENT` puzzles have come in between.
 */
export function choosePuzzle<Puzzle extends { id: string; difficulty: number }>(
  puzzles: readonly Puzzle[],
  levels: Levels,
  theme: string,
  random = Math.random,
): Puzzle | undefined {
  const ids = new Set(puzzles.map(({ id }) => id));
  const seen = levels.recent.filter((id) => ids.has(id));
  const resting = new Set(seen.slice(Math.max(seen.length - Math.floor(ids.size / 2), 0)));
  const level = levelOf(standingIn(levels, theme));
  const ranked = puzzles
    .filter(({ id }) => !resting.has(id))
    .map((puzzle) => ({
      puzzle,
      gap: Math.abs(puzzle.difficulty - level),
      age: seen.indexOf(puzzle.id),
      lot: random(),
    }));
  ranked.sort((one, other) => one.gap - other.gap || one.age - other.age || one.lot - other.lot);
  return ranked[0]?.puzzle;
}

/** Each theme as it stands where more of it was played. */
export function mergeLevels(here: Levels, other: Levels): Levels {
  const further = Object.entries(other.themes).filter(
    ([theme, { tried }]) => tried > standingIn(here, theme).tried,
  );
  const unseen = other.recent.filter((id) => !here.recent.includes(id));
  return {
    themes: { ...here.themes, ...Object.fromEntries(further) },
    recent: [...unseen, ...here.recent].slice(-MOST_RECENT),
  };
}
