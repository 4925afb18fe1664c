/**
 * The games that were played in this browser, and its seats at them.
 *
 * Each game has its own keys, so saving one costs the same however many there are, and two tabs
 * never overwrite each other's. When storage is full, the seats of old finished games make room.
 */

import type { GameName, View } from "../api/types";
import { settings } from "../shell/settings";
import { keysUnder, load, remove, save } from "../shell/storage";
import { notify } from "../ui/Notices";

const SEATS_FREED_AT_ONCE = 200;

export interface SavedGame {
  id: string;
  game: GameName;
  mode: View["mode"];
  /** By seat: `human`, `invite` or `bot:LEVEL`. */
  kinds: string[];
  names: string[];
  /** The seats that were played from here, that of this browser's player first. */
  seats: number[];
  scores: number[];
  over: boolean;
  winner: number | null;
  helped: boolean;
  /** When it last changed, in seconds since 1970. */
  at: number;
}

export interface Seating {
  /** By seat. */
  tokens: (string | null)[];
  /** The key of a request to join, so that asking again after a reload gets the same seat. */
  key?: string;
  /** The server's commitment as first seen, and the randomness that this browser then added. */
  commitment?: string;
  entropy?: string;
  /** The first draw that the server said this randomness goes into. */
  since?: number;
  /** Each draw as this browser was told it during play, by version. */
  seen?: Record<number, number | string>;
}

/** Newest first. */
export function savedGames(): SavedGame[] {
  return keysUnder("game.")
    .flatMap((id) => savedGame(id) ?? [])
    .sort((one, other) => other.at - one.at);
}

export function savedGame(id: string): SavedGame | undefined {
  const game = load<Omit<SavedGame, "id">>(`game.${id}`);
  return Array.isArray(game?.names) ? { ...game, id } : undefined;
}

export function saveGame(view: View, held: readonly number[]): void {
  const before = savedGame(view.id);
  if (view.mode === "tutorial" || (before?.over && view.over)) return;
  // With real dice a finished game can be taken back, and may then end otherwise.
  if (before?.over) remove(`mistakes.${view.id}`);
  const { game, mode, scores, over, winner, helped } = view;
  const kinds = view.seats.map((seat) => seat.kind);
  const names = view.seats.map((seat) => seat.name);
  const seats = mode === "entered" ? (before?.seats ?? ownFirst(names, held)) : held;
  const at = Math.round(Date.now() / 1000);
  keep(`game.${view.id}`, { game, mode, kinds, names, seats, scores, over, winner, helped, at });
}

export function forgetGame(id: string): void {
  for (const kind of ["game", "seat", "mistakes"]) remove(`${kind}.${id}`);
}

export function seating(id: string): Seating {
  return { tokens: [null, null], ...load<Seating>(`seat.${id}`) };
}

/** Returns whether it will outlast the page. */
export function saveSeating(id: string, changes: Partial<Seating>): boolean {
  return keep(`seat.${id}`, { ...seating(id), ...changes });
}

export function saveTokens(id: string, tokens: Seating["tokens"]): void {
  if (saveSeating(id, { tokens })) return;
  notify("This browser stores nothing, so a reload would lose your seat.");
}

/** With real dice seat 0 is whoever starts, so this browser's player is told by name. */
function ownFirst(names: string[], seats: readonly number[]): readonly number[] {
  const { name } = settings.value;
  return names.indexOf(name.trim() ? name : "Player 1") === 1 ? seats.toReversed() : seats;
}

function keep(key: string, value: unknown): boolean {
  if (save(key, value)) return true;
  const seated = new Set(keysUnder("seat."));
  const finished = savedGames().filter((game) => game.over && seated.has(game.id));
  for (const game of finished.slice(10).slice(-SEATS_FREED_AT_ONCE)) remove(`seat.${game.id}`);
  return save(key, value);
}
