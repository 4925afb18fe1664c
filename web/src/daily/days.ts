/** The player's own calendar. A day is written as `2027-01-31`, so days sort as text. */

const DAY_MS = 86_400_000;

/** A time in seconds since 1970, and the player's zone then, in minutes east of UTC. */
export interface Moment {
  at: number;
  zone: number;
}

export function now(): Moment {
  const date = new Date();
  return { at: Math.floor(date.getTime() / 1000), zone: -date.getTimezoneOffset() || 0 };
}

const written = (milliseconds: number) => new Date(milliseconds).toISOString().slice(0, 10);

export const dayAt = ({ at, zone }: Moment) => written((at + zone * 60) * 1000);

export const today = () => dayAt(now());

// A day is parsed as midnight in UTC, where every day has 24 hours.
export const daysBetween = (from: string, to: string) =>
  (Date.parse(to) - Date.parse(from)) / DAY_MS;

export const addDays = (day: string, days: number) => written(Date.parse(day) + days * DAY_MS);

export const isDay = (text: string) =>
  /^[1-9]\d{3}-\d\d-\d\d$/.test(text) &&
  Number.isFinite(Date.parse(text)) &&
  written(Date.parse(text)) === text;
