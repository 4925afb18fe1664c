/** A result in words. The text for a chat names no column, die or aim. */

import { GAME_TITLES, type GameName } from "../api/types";
import { t, tn } from "../shell/language";
import { type Try, total } from "./tries";

export function scoreOf(game: GameName, done: Try): string {
  return game === "highdice"
    ? tn("{count} point", "{count} points", total(done))
    : t("{right} of {all} right", { right: total(done), all: done.scores.length });
}

export function resultText(day: string, game: GameName, done: Try, streak: number): string {
  const marks = done.scores.map((score) =>
    game === "highdice" ? `[${score}]` : score ? "●" : "○",
  );
  const lines = [
    t("Dice Arena daily: {game}, {day}", { game: GAME_TITLES[game], day }),
    `${marks.join("")} ${scoreOf(game, done)}`,
  ];
  if (!done.counted) lines.push(t("Played on a later day"));
  else if (streak > 1) lines.push(tn("{count} day in a row", "{count} days in a row", streak));
  return lines.join("\n");
}
