/** What the daily screens share: the day as it changes, and its names. */

import { useEffect, useState } from "preact/hooks";
import type { GameName } from "../../api/types";
import { today } from "../../daily/days";
import { changes, noteChange } from "../../daily/tries";
import { date } from "../../shell/language";
import { useStore } from "../../shell/store";

const LOOK_EVERY_MS = 10_000;

/** Draws again at midnight, in a new time zone, and when a try changes here or in another tab. */
export function useToday(): string {
  const [, setDay] = useState(today());
  useStore(changes);
  useEffect(() => {
    const look = () => setDay(today());
    const hear = ({ key }: StorageEvent) => (key ?? ".daily").endsWith(".daily") && noteChange();
    const timer = setInterval(look, LOOK_EVERY_MS);
    document.addEventListener("visibilitychange", look);
    addEventListener("storage", hear);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", look);
      removeEventListener("storage", hear);
    };
  }, []);
  return today();
}

export const challengeAddress = (game: GameName, day: string) => `/daily/${game}?date=${day}`;

export const dayAddress = (day: string) => (day === today() ? "/daily" : `/daily?date=${day}`);

export const dayName = (day: string, options: Intl.DateTimeFormatOptions = { dateStyle: "long" }) =>
  date(day, { ...options, timeZone: "UTC" });
