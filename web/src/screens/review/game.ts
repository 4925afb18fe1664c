/** A reviewed game as its page uses it. Everything counts by player: player 0 moved first. */

import { isNotFound } from "../../api/errors";
import { host } from "../../api/host";
import type { Schemas, View } from "../../api/types";
import { faultOf } from "../../coach/wording";
import { shareReview } from "../../reviews/background";
import type { Colour } from "../../shell/colours";
import { t } from "../../shell/language";
import { address, carried, navigate } from "../../shell/router";
import { load, loadForTab, saveForTab } from "../../shell/storage";
import { heldSeats, learnProfile } from "../../table/held";
import { savedGame, saveGame, seating } from "../../table/saved";
import { check } from "../games/check";

export type Review = Schemas["ReviewedTable"]["review"];
export type Move = Review["moves"][number];

export interface Game {
  review: Review;
  /** The text of its record. */
  record: string;
  /** The player drawn at the bottom, whose chance the graph shows. */
  near: number;
  /** The players who played from this browser, or both if that is not known. */
  own: number[];
  /** The table that it was played at, and the seat of player 0 there. */
  table?: { view: View; first: number };
  /** The table at which its series stands now, if the series went on after it. */
  seriesAt?: string;
}

/** What each part of the page is told. `at` is the selected move, or after the last, the end. */
export interface Stepped {
  game: Game;
  colours: Colour[];
  at: number;
}

/** In place of a table's id: a record that was pasted or dropped in this tab. */
export const PASTED = "pasted";

let pasted: Game | undefined;

export async function loadGame(id: string): Promise<Game> {
  if (id !== PASTED) return loadTable(id);
  // The first release kept one record for all tabs, in localStorage.
  const record = carried() ?? loadForTab("review.record") ?? load("review.record");
  if (typeof record !== "string") throw new Error(t("No record has been opened in this tab."));
  if (!carried()) navigate(address.value.href, { replace: true, carry: record });
  return pasted?.record === record ? pasted : reviewRecord(new Blob([record]));
}

export async function reviewRecord(file: Blob): Promise<Game> {
  const { review, record } = await host.reviewRecord(file);
  saveForTab("review.record", record);
  pasted = { review, record, near: 0, own: [0, 1] };
  return pasted;
}

/** The numbers of the moves that are worth another try, the costliest first. */
export function ownMistakes({ review, own }: Game): number[] {
  const moves: Move[] = review.moves;
  return moves
    .flatMap((move, at) => (faultOf(move) && own.includes(move.player) ? at : []))
    .sort((one, other) => moves[other].lost - moves[one].lost);
}

/** Player 0's chance to win once this many moves are made. */
export function chanceAfter(review: Review, moves: number): number {
  return review.moves[moves - 1]?.swings.at(-1)?.chance ?? review.start;
}

async function loadTable(id: string): Promise<Game> {
  const view = await host.view(id);
  // A review of a game that goes on would mark it as helped.
  if (!view.over && view.mode !== "entered") throw new Error(t("A game is reviewed once it ends."));
  const { tokens } = seating(id);
  const token = tokens.find(Boolean) ?? undefined;
  const [reviewed, record, seriesAt] = await Promise.all([
    host.reviewTable(id, token),
    host.record(id),
    followSeries(view),
    learnProfile(view),
  ]);
  const { review, first } = reviewed;
  const people = [0, 1].filter((seat) => view.seats[seat].bot === null);
  const saved = savedGame(id);
  if (saved) {
    saveGame(view, saved.seats, saved.at);
    shareReview(id, reviewed);
    // The way back to a series needs this browser's seat at its later tables.
    if (seriesAt && view.rematch) await check(id).catch(() => {});
  }
  const held = heldSeats(view, tokens);
  const own = (saved?.seats ?? (held.length ? held : people)).map((seat) => seat ^ first);
  return { review, record, near: own[0] ?? first, own, table: { view, first }, seriesAt };
}

async function followSeries(view: View): Promise<string | undefined> {
  if (view.series.best_of === 1 || view.series.winner !== null) return undefined;
  if (!view.rematch) return view.tournament ? undefined : view.id;
  const next = await host
    .view(view.rematch)
    .catch((error) => (isNotFound(error) ? null : undefined));
  if (next === null) return undefined;
  return (next && (await followSeries(next))) ?? view.rematch;
}
