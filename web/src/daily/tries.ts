/** The one try at each day's challenge in each game, as this browser stores it. */

import type { GameName } from "../api/types";
import { askToKeep, load, save } from "../shell/storage";
import { Store } from "../shell/store";
import { dayAt, daysBetween, isDay, type Moment, now } from "./days";

/** `at` and `zone` say when it began. */
export interface Try extends Moment {
  /** Knucklebones: 1 for each best column and 0 for any other. High Dice: each flick's points. */
  scores: number[];
  /** Set once it is finished: whether that was in time to count. */
  counted?: boolean;
  /** Knucklebones: the columns that were chosen. */
  columns?: number[];
  /** High Dice: the key that creates its table once, and then that table's id. */
  key?: string;
  table?: string;
}

type Day = Partial<Record<GameName, Try>>;
export type Tries = Record<string, Day>;

/** Raised whenever the tries may have changed, in this tab or another. */
export const changes = new Store(0);
export const noteChange = () => changes.set(changes.value + 1);

/** Always read afresh, since another tab may have played. */
export function tries(): Tries {
  const days = Object.entries(load<Tries>("daily") ?? {}).filter(([day]) => isDay(day));
  const whole = (day: Day) => Object.entries(day ?? {}).filter(([, each]) => isTry(each));
  return Object.fromEntries(days.map(([day, games]) => [day, Object.fromEntries(whole(games))]));
}

const isTry = (each: Try) =>
  Array.isArray(each?.scores) && Math.abs(each.at) < 1e11 && Math.abs(each.zone) <= 1440;

export const tryAt = (day: string, game: GameName): Try | undefined => tries()[day]?.[game];

export const isFinished = (each: Try | undefined) => each?.counted !== undefined;

export const total = ({ scores }: Try) => scores.reduce((sum, score) => sum + score, 0);

/** A try that was begun on its own day may run past midnight, to the end of the next day. */
export function canCount(day: string, begun: Moment, moment: Moment): boolean {
  const late = Math.min(
    ...[moment.zone, begun.zone].map((zone) => daysBetween(day, dayAt({ ...moment, zone }))),
  );
  return dayAt(begun) === day && late <= 1;
}

/** Begin the try if there is none, and add to it. A finished one never changes. */
export function record(day: string, game: GameName, more: Partial<Try> = {}, ends = false): Try {
  const all = tries();
  const before = all[day]?.[game] ?? { ...now(), scores: [] };
  if (isFinished(before)) return before;
  const after = { ...before, ...more };
  if (ends) {
    after.counted = canCount(day, before, now());
    after.key = undefined;
    askToKeep();
  }
  save("daily", { ...all, [day]: { ...all[day], [game]: after } });
  noteChange();
  return after;
}

/** Of two tries at one challenge: one that counted, else the further, else the earlier. */
function standing(one: Try, other: Try): Try {
  const progress = ({ counted, scores }: Try) =>
    counted === undefined ? scores.length : 100 + Number(counted);
  const lead = progress(one) - progress(other) || other.at - one.at;
  return lead >= 0 ? one : other;
}

export function mergeTries(here: Tries = {}, backup: Tries = {}): Tries {
  const merged = structuredClone(here);
  for (const [day, games] of Object.entries(backup)) {
    for (const [game, theirs] of Object.entries(games) as [GameName, Try][]) {
      merged[day] = { ...merged[day], [game]: standing(merged[day]?.[game] ?? theirs, theirs) };
    }
  }
  return merged;
}
