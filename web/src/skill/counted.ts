/** Which of this browser's games count towards the player's skill, and their costliest habit. */

import { keptOf } from "../reviews/readers";
import type { SavedGame } from "../table/saved";
import { RECENT_GAMES } from "./estimate";
import reader, { type Decisions } from "./reader";

export type HabitCost = Decisions["habits"][number];

export interface Counted extends Decisions {
  game: SavedGame;
}

/** A fault that was made once, or that costs less than this a game, is no habit. */
const LEAST_COST = 0.01;

/** In the order given. `left` is how many finished games do not count. */
export function countGames(games: readonly SavedGame[]) {
  const counted: Counted[] = [];
  let waiting = 0;
  let left = 0;
  /** Whether no game that waits for its review would change the level. */
  let settled = true;
  for (const game of games) {
    const kept = keptOf(reader, game);
    if (kept === undefined) {
      waiting++;
      settled &&= counted.length >= RECENT_GAMES;
    } else if (kept?.count) counted.push({ ...kept, game });
    else if (game.over) left++;
  }
  return { counted, waiting, left, settled };
}

export function costliestHabit(games: readonly Decisions[]): HabitCost | undefined {
  const totals = new Map<string, HabitCost>();
  for (const { habit, count, lost } of games.flatMap(({ habits }) => habits)) {
    const before = totals.get(habit) ?? { count: 0, lost: 0 };
    totals.set(habit, { habit, count: before.count + count, lost: before.lost + lost });
  }
  return [...totals.values()]
    .filter(({ count, lost }) => count > 1 && lost >= LEAST_COST * games.length)
    .sort((one, other) => other.lost - one.lost)[0];
}
