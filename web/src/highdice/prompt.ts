/** Whose turn it is and what to do, in words. */

import { t } from "../shell/language";
import type { Table } from "../table/hooks";
import { diceOnArea, nameOf } from "./words";

export interface Prompt {
  headline: string;
  hint?: string;
}

export function promptOf({ view, seats, held, playing }: Table): Prompt {
  const game = view.highdice;
  if (view.over) return { headline: t("The game is over") };
  if (held)
    return { headline: t("The toss"), hint: t("Flick the puck. The side that lands up starts.") };
  if (view.waiting) return { headline: t("Waiting for a second player") };
  if (!game?.area)
    return {
      headline:
        view.mode === "daily"
          ? t("Setting out the dice…")
          : playing?.event.type === "started"
            ? t("The toss")
            : t("Building the tower"),
    };

  const name = nameOf(view, view.turn);
  const mine = seats.includes(view.turn);
  const you = mine && seats.length === 1;
  if (game.fallen.length)
    return {
      headline: you ? t("Your turn: keep or gamble?") : t("{name}: keep or gamble?", { name }),
    };
  if (!view.legal.length) return { headline: t("Dice return to the area") };
  if (!mine || playing)
    return {
      headline: you ? t("Your turn") : t("{name} to play", { name }),
      hint: diceOnArea(game.on_area),
    };
  const hint = game.area.needs_edge
    ? t(
        "Slide your puck along the edge. Then pull back from the puck, or from anywhere, and let go.",
      )
    : t("Pull back from the puck, or from anywhere, and let go.");
  if (game.area.breaking)
    return {
      headline: you
        ? t("Your turn: topple the tower")
        : t("{name} to play: topple the tower", { name }),
      hint,
    };
  return {
    headline: you ? t("Your turn: knock dice off") : t("{name} to play: knock dice off", { name }),
    hint,
  };
}
