/** Habits and trends in a player's words, and where each habit is trained. */

import type { Theme } from "../../puzzles/format";
import { t, tn } from "../../shell/language";
import type { HabitCost } from "../../skill/counted";
import type { Trend } from "../../skill/estimate";

export const HABITS: Record<HabitCost["habit"], { name: string; tip: string; theme: Theme }> = {
  missing_combos: {
    name: t("Missing combos"),
    tip: t("Matching dice in a column multiply. Look for a match before you place a die."),
    theme: "destroy-or-build",
  },
  missing_hits: {
    name: t("Letting their dice stand"),
    tip: t(
      "Your die destroys its matches in the column opposite. Look across before you place it.",
    ),
    theme: "destroy-or-build",
  },
  destroying_eagerly: {
    name: t("Destroying too eagerly"),
    tip: t(
      "A hit feels good, but it also frees their column. Small dice are often best left there.",
    ),
    theme: "destroy-or-build",
  },
  stacking_eagerly: {
    name: t("Stacking too eagerly"),
    tip: t(
      "A combo scores well, but one roll can destroy it. Ask whether they can still reach it.",
    ),
    theme: "destroy-or-build",
  },
  not_defending: {
    name: t("Leaving your dice open"),
    tip: t("Big dice are safest opposite a full column, where nothing can hit them."),
    theme: "blocking",
  },
  blocking_yourself: {
    name: t("Blocking your own columns"),
    tip: t("Leave room beside your big dice, and opposite the dice that you hope to destroy."),
    theme: "blocking",
  },
  ending_too_soon: {
    name: t("Ending the game too soon"),
    tip: t("Count both scores before you fill your last space."),
    theme: "ending",
  },
  ending_too_late: {
    name: t("Putting off the end"),
    tip: t("When filling your board wins the game, take the win."),
    theme: "ending",
  },
  gambling_too_much: {
    name: t("Gambling too much"),
    tip: t("A gamble ends your turn. A fair face and another flick are often worth more."),
    theme: "keep-or-gamble",
  },
  gambling_too_little: {
    name: t("Gambling too little"),
    tip: t("Gamble a face that hurts you, and dare more when you are behind with few dice left."),
    theme: "keep-or-gamble",
  },
  settling_out_of_order: {
    name: t("Settling dice in the wrong order"),
    tip: t(
      "When several dice fall, order matters: a plus doubles the next points, and a heart stops the next skull.",
    ),
    theme: "keep-or-gamble",
  },
};

export const TRENDS: Record<Trend, (games: number) => string> = {
  rising: (games) =>
    tn(
      "You are improving: your last {count} game was better than the {count} before.",
      "You are improving: your last {count} games were better than the {count} before.",
      games,
    ),
  falling: (games) =>
    tn(
      "A dip: your last {count} game gave up more than the {count} before.",
      "A dip: your last {count} games gave up more than the {count} before.",
      games,
    ),
  steady: (games) =>
    tn(
      "No clear change between your last {count} game and the {count} before.",
      "No clear change between your last {count} games and the {count} before.",
      games,
    ),
};
