/** The terms of a table, in words. */

import { GAME_TITLES, type View } from "../api/types";
import { HOUSE_RULES } from "../help/HouseRules";
import { t, tn } from "../shell/language";

/** A label for each: the game, the length of the series, the clock and the house rules. */
export function termsOf(view: View): string[] {
  const { game, series, clock } = view;
  return [
    GAME_TITLES[game],
    ...(series.best_of > 1 ? [t("best of {games}", { games: series.best_of })] : []),
    ...(clock ? [timePerMove(clock)] : []),
    ...houseRuleNames(view),
  ];
}

export function houseRuleNames({ house_rules }: View): string[] {
  return house_rules.map((rule) => HOUSE_RULES[rule].name);
}

/** A move clock, in the largest unit that divides it: "2 minutes a move", "90 seconds a move". */
export function timePerMove(seconds: number): string {
  const [days, hours, minutes] = [seconds / 86_400, seconds / 3600, seconds / 60];
  if (Number.isInteger(days)) return tn("{count} day a move", "{count} days a move", days);
  if (Number.isInteger(hours)) return tn("{count} hour a move", "{count} hours a move", hours);
  return Number.isInteger(minutes)
    ? tn("{count} minute a move", "{count} minutes a move", minutes)
    : tn("{count} second a move", "{count} seconds a move", seconds);
}
