/**
 * The games that were played in this browser, and its seats at them.
 *
 * Each game has its own keys, so saving one costs the same however many there are, and two tabs
 * never overwrite each other's. When storage is full, the seats of old finished games make room.
 */

import type { GameName, View } from "../api/types";
import { isOnDevice } from "../device/kept";
import { forgetReview } from "../reviews/kept";
import { t } from "../shell/language";
import { askToKeep, keysUnder, load, remove, save } from "../shell/storage";
import { notify } from "../ui/Notices";
import { seatedProfile } from "./held";

const SEATS_FREED_AT_ONCE = 200;

export interface SavedGame {
  id: string;
  game: GameName;
  mode: View["mode"];
  /** By seat: the level of its bot, or null for a person. */
  bots: (string | null)[];
  /** Whether each person has a device of their own. */
  online: boolean;
  names: string[];
  /** The seats that were played from here, that of this browser's player first. */
  seats: number[];
  scores: number[];
  over: boolean;
  winner: number | null;
  helped: boolean;
  /** When it was last played from here, in seconds since 1970. */
  at: number;

  // Each of the rest is left out where it does not apply. The first release saved none of them.
  version?: number;
  /** Whether the player has made a move in it, or in its series. */
  touched?: boolean;
  /** Whether a seat is still free. */
  waiting?: boolean;
  turn?: number;
  clock?: number;
  deadline?: number;
  forfeit?: View["forfeit"];
  calledOff?: boolean;
  series?: View["series"];
  /** The seats that offer another game, and its table once that is agreed. */
  offers?: number[];
  rematch?: string;
  /** Whether the server did not know the table when it was last asked. */
  gone?: boolean;
  /** The id of this browser's profile, if that has a seat. The server then lists the game too. */
  profile?: string;
  /** What a public game counts for. */
  club?: "rated" | "casual" | "tournament";
}

export interface Seating {
  /** By seat. */
  tokens: (string | null)[];
  /** With real dice both seats are played from here, and this one is the browser's player's. */
  own?: number;
  /** The key of a request to join, so that asking again after a reload gets the same seat. */
  key?: string;
  /** The host's commitment as first seen, and the randomness that this browser then added. */
  commitment?: string;
  entropy?: string;
  /** The first draw that the host said this randomness goes into. */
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
  const game = load<Stored>(`game.${id}`);
  return Array.isArray(game?.names) ? { ...migrate(game), id } : undefined;
}

/** Earlier releases stored `kinds` in place of `bots` and `online`. */
type Stored = Omit<SavedGame, "id"> & { kinds?: string[] };

/** Read a game as any release stored it. A kind is `human`, `invite` or `bot:LEVEL`. */
function migrate({ kinds, ...game }: Stored): Omit<SavedGame, "id"> {
  if (Array.isArray(game.bots)) return game;
  const old = Array.isArray(kinds) ? kinds : [];
  return {
    ...game,
    bots: [0, 1].map((seat) => /^bot:(.+)/.exec(old[seat])?.[1] ?? null),
    online: old.includes("invite"),
  };
}

/** `at` is when it was last played from here, if that is not now. */
export function saveGame(view: View, held: readonly number[], at?: number): void {
  if (view.mode === "tutorial" || view.mode === "daily") return;
  const before = savedGame(view.id);
  const { id, game, mode, scores, over, winner, helped, version, series, rematch } = view;
  const sameEnd =
    before?.over && over && `${[before.scores, before.winner]}` === `${[scores, winner]}`;
  // With real dice a finished game can be taken back, and may then end otherwise.
  if (before?.over && !sameEnd) forgetReview(id);
  const own = view.policy.dice === "real" ? (seating(id).own ?? before?.seats[0]) : undefined;
  if (rematch && !before?.rematch) passSeats(view, own);
  const saved: Omit<SavedGame, "id"> = {
    ...{ game, mode, scores, over, winner, helped, version },
    bots: view.seats.map((seat) => seat.bot),
    online: view.policy.online,
    names: view.seats.map((seat) => seat.name),
    seats: own === 1 ? held.toSorted().reverse() : [...held],
    at: sameEnd ? before.at : (at ?? Math.round(Date.now() / 1000)),
    touched: before?.touched || hasMoved(view, held, before) || undefined,
    waiting: view.waiting || undefined,
    turn: over || view.first === null ? undefined : view.turn,
    clock: view.clock ?? undefined,
    deadline: view.deadline ?? undefined,
    forfeit: view.forfeit ?? undefined,
    calledOff: view.called_off || undefined,
    series: series.best_of > 1 ? series : undefined,
    offers: view.rematch_offers.length && !rematch ? view.rematch_offers : undefined,
    rematch: rematch ?? undefined,
    profile: seatedProfile(view) ?? before?.profile,
    club: clubKind(view),
  };
  keep(`game.${id}`, saved);
}

export function clubKind({ policy, tournament }: View): SavedGame["club"] {
  if (tournament) return "tournament";
  if (policy.listed) return policy.rated ? "rated" : "casual";
}

/** The seats of a table are also those of its rematch. */
export function passSeats({ id, rematch }: View, own?: number): void {
  if (!rematch) return;
  const next = seating(rematch);
  const tokens = seating(id).tokens.map((token, seat) => next.tokens[seat] ?? token);
  if (tokens.some(Boolean)) saveSeating(rematch, { tokens, own: next.own ?? own });
}

/** Its seat is kept: a server that is being moved or restored may know the table again. */
export function markGone(id: string): void {
  const game = load<object>(`game.${id}`);
  if (game) keep(`game.${id}`, { ...game, gone: true });
}

/** Whether a finished game's table is where its players agree on the next: in a series, or on offer. */
export function leadsOn({ over, rematch, series, offers, club }: SavedGame): boolean {
  if (club === "tournament") return false;
  return over && !rematch && (offers !== undefined || series?.winner === null);
}

export function forgetGame(id: string): void {
  const next = savedGame(id)?.rematch;
  for (const kind of ["game", "seat"]) remove(`${kind}.${id}`);
  forgetReview(id);
  if (!isOnDevice(id)) return;
  // A rematch that was never opened is not listed, so nothing else leads to its log.
  if (next && !savedGame(next)) forgetGame(next);
  // A log that cannot be deleted now only takes up room.
  import("../device/database").then(({ deleteTables }) => deleteTables([id])).catch(() => {});
}

export function seating(id: string): Seating {
  return { tokens: [null, null], ...load<Seating>(`seat.${id}`) };
}

/** Returns whether it will outlast the page. */
export function saveSeating(id: string, changes: Partial<Seating>): boolean {
  return keep(`seat.${id}`, { ...seating(id), ...changes });
}

export function saveTokens(id: string, tokens: Seating["tokens"]): void {
  askToKeep();
  if (saveSeating(id, { tokens })) return;
  notify(t("This browser stores nothing, so a reload would lose your seat."));
}

function hasMoved(view: View, held: readonly number[], before?: SavedGame): boolean {
  const turn = before?.turn;
  return (
    held.some((seat) => view.scores[seat] !== 0) ||
    (view.knucklebones?.moves ?? 0) > 1 ||
    (turn !== undefined && held.includes(turn) && view.turn !== turn) ||
    (view.series.best_of > 1 && view.series.wins.some(Boolean))
  );
}

function keep(key: string, value: unknown): boolean {
  if (save(key, value)) return true;
  const seated = new Set(keysUnder("seat."));
  const finished = savedGames().filter(
    (game) => game.over && !leadsOn(game) && seated.has(game.id),
  );
  for (const game of finished.slice(10).slice(-SEATS_FREED_AT_ONCE)) remove(`seat.${game.id}`);
  return save(key, value);
}
