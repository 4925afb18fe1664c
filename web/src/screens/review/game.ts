/** A reviewed game as its page uses it. Everything counts by player: player 0 moved first. */

import { get, post, request } from "../../api/client";
import type { Schemas, View } from "../../api/types";
import { faultOf } from "../../coach/wording";
import type { Colour } from "../../shell/colours";
import { load, save } from "../../shell/storage";
import { savedGame } from "../../table/saved";
import { keepMistakes } from "../games/mistakes";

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
}

/** What each part of the page is told. `at` is the move on show, or after the last, the end. */
export interface Stepped {
  game: Game;
  colours: Colour[];
  at: number;
}

/** In place of a table's id: the record that was last pasted or dropped. */
export const PASTED = "pasted";

let pasted: Game | undefined;

export async function loadGame(id: string): Promise<Game> {
  if (id !== PASTED) return loadTable(id);
  const record = load<string>("review.record");
  if (!pasted && !record) throw new Error("No record has been opened in this browser.");
  return pasted ?? reviewRecord(new Blob([record ?? ""]));
}

export async function reviewRecord(file: Blob): Promise<Game> {
  const { review, record } = await post<Schemas["ReviewedRecord"]>("/api/reviews", file);
  save("review.record", record);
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
  const path = `/api/tables/${encodeURIComponent(id)}`;
  const view = await get<View>(path);
  // A review of a game that goes on would mark it as helped.
  if (!view.over && view.mode !== "entered") throw new Error("A game is reviewed once it ends.");
  const [reviewed, record] = await Promise.all([
    get<Schemas["ReviewedTable"]>(`${path}/review`),
    request(`${path}/record`).then((answer) => answer.text()),
  ]);
  const { review, first } = reviewed;
  const people = [0, 1].filter((seat) => !view.seats[seat].kind.startsWith("bot:"));
  const saved = savedGame(id);
  if (saved) keepMistakes(id, reviewed);
  const own = (saved?.seats ?? people).map((seat) => seat ^ first);
  return { review, record, near: own[0] ?? first, own, table: { view, first } };
}
