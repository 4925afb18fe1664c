/** Whose turn it is and what to do, in words. */

import type { Table } from "../table/hooks";
import { diceIn, nameOf } from "./words";

export interface Prompt {
  headline: string;
  hint?: string;
}

export function promptOf({ view, seats, held, playing }: Table): Prompt {
  const game = view.highdice;
  if (view.over) return { headline: "The game is over" };
  if (held) return { headline: "The toss", hint: "Flick the puck. The side that lands up starts." };
  if (view.waiting) return { headline: "Waiting for a second player" };
  if (!game?.area)
    return { headline: playing?.event.type === "started" ? "The toss" : "Building the tower" };

  const name = nameOf(view, view.turn);
  const mine = seats.includes(view.turn);
  const whose = mine && seats.length === 1 ? "Your turn" : `${name} to play`;
  if (game.fallen.length)
    return { headline: `${mine && seats.length === 1 ? whose : name}: keep or gamble?` };
  if (!view.legal.length) return { headline: "Dice return to the area" };
  if (!mine || playing) return { headline: whose, hint: `${diceIn(game.on_area)} on the area.` };
  const place = game.area.needs_edge ? "Slide your puck along the edge. Then pull" : "Pull";
  return {
    headline: `${whose}: ${game.area.breaking ? "fell the tower" : "knock dice off"}`,
    hint: `${place} back from the puck, or from anywhere, and let go.`,
  };
}
