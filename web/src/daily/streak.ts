/** The days in a row on which a challenge was finished, in either game. */

import { dayAt, daysBetween, type Moment } from "./days";
import { canCount, type Tries } from "./tries";

/** A move this many minutes east can take a whole day out of the player's calendar. */
const LOSES_A_DAY = 12 * 60;

export interface Streak {
  current: number;
  longest: number;
  /** All days that counted. */
  days: number;
}

/** Whether no day was missed between two moments, by the clock of either place. */
function follows(earlier: Moment, later: Moment): boolean {
  const gap = (from: number, to: number) =>
    daysBetween(dayAt({ ...earlier, zone: from }), dayAt({ ...later, zone: to }));
  const lost = Number(later.zone - earlier.zone >= LOSES_A_DAY);
  return (
    gap(earlier.zone, later.zone) <= 1 + lost ||
    gap(earlier.zone, earlier.zone) <= 1 ||
    gap(later.zone, later.zone) <= 1
  );
}

export function streakOf(tries: Tries, now: Moment): Streak {
  const streak = { current: 0, longest: 0, days: 0 };
  let last: Moment[] = [];
  const reach = (moments: Moment[]) => {
    if (!last.some((from) => moments.some((to) => follows(from, to)))) streak.current = 0;
    last = moments;
  };
  for (const day of Object.keys(tries).sort()) {
    // A try that can still count holds the streak open, and adds to it once it is finished.
    const live = Object.values(tries[day]).filter((one) => one.counted ?? canCount(day, one, now));
    if (!live.length) continue;
    reach(live);
    if (!live.some(({ counted }) => counted)) continue;
    streak.days++;
    streak.longest = Math.max(streak.longest, ++streak.current);
  }
  reach([now]);
  return streak;
}
