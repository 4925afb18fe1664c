/** Keeps the saved games in step with the server, where they go on without this browser. */

import { useEffect } from "preact/hooks";
import { ApiError, reachable, request } from "../../api/client";
import { GAME_TITLES, type View } from "../../api/types";
import {
  markGone,
  passSeats,
  type SavedGame,
  savedGame,
  savedGames,
  saveGame,
  seating,
} from "../../table/saved";
import { notify } from "../../ui/Notices";
import { apart, forfeitText, isOnline, resultOf, waitingGames } from "./waiting";

const EVERY_MS = 5000;
const MOST_AT_ONCE = 40;
/** For this long after a game, its opponent may yet ask for another. */
const OFFER_SECONDS = 86_400;
/** Up to this age, a table that was missing or that was saved without its series is asked for. */
const RECENT_SECONDS = 30 * 86_400;

let clockAhead = 0;

/** The server's time, in seconds since 1970. */
export function serverNow(): number {
  return Date.now() / 1000 + clockAhead;
}

/** Check now, and for as long as the screen is in sight. `onChange` should read the games again. */
export function useChecks(onChange: () => void): void {
  useEffect(() => {
    const leaving = new AbortController();
    const checked = new Set<string>();
    let due = worthChecking();
    let busy = false;
    const round = async () => {
      if (busy || document.hidden) return;
      busy = true;
      const ids = due.filter((game) => !checked.has(game.id) || changesAlone(game));
      const changes = await Promise.all(
        ids.slice(0, MOST_AT_ONCE).map(({ id }) =>
          check(id, leaving.signal).then(
            (changed) => checked.add(id) && changed,
            () => false,
          ),
        ),
      );
      busy = false;
      if (changes.includes(true) && !leaving.signal.aborted) refresh();
    };
    const refresh = () => {
      due = worthChecking();
      onChange();
    };
    // Another tab may have played meanwhile.
    const resume = () => {
      if (document.hidden) return;
      checked.clear();
      refresh();
      round();
    };
    round();
    const timer = setInterval(round, EVERY_MS);
    const stop = reachable.listen((back) => back && round());
    document.addEventListener("visibilitychange", resume, { signal: leaving.signal });
    return () => {
      clearInterval(timer);
      stop();
      leaving.abort();
    };
  }, []);
}

function worthChecking(): SavedGame[] {
  const games = savedGames();
  const others = games.filter((game) => {
    const age = Date.now() / 1000 - game.at;
    if (game.gone) return !game.over && age < RECENT_SECONDS;
    if (game.rematch) return age < RECENT_SECONDS && !savedGame(game.rematch) && hasSeat(game);
    if (game.version === undefined) return age < RECENT_SECONDS;
    return isOnline(game) && age < OFFER_SECONDS;
  });
  return [...new Set([...waitingGames(games), ...others])];
}

function hasSeat({ rematch }: SavedGame): boolean {
  return Boolean(rematch) && seating(rematch as string).tokens.some(Boolean);
}

/** Whether a clock, a bot or a player elsewhere can change it. */
function changesAlone(game: SavedGame): boolean {
  if (game.gone) return false;
  if (game.over) return isOnline(game) && !game.rematch;
  return isOnline(game) || Boolean(game.deadline) || !game.seats.includes(game.turn ?? -1);
}

/** Save how the table stands, and each one that followed it. Says whether anything was new. */
export async function check(
  id: string,
  signal?: AbortSignal,
  earlier?: SavedGame,
): Promise<boolean> {
  const view = await fetchView(id, signal);
  const before = savedGame(id);
  const seats = (before ?? earlier)?.seats;
  if (!seats) return false;
  if (!view) {
    markGone(id);
    return !before?.gone;
  }
  // The next table comes first: if it cannot be asked for, this one must still lead to it.
  const unseen = view.rematch && !savedGame(view.rematch) && (!before?.rematch || hasSeat(before));
  let followed = false;
  if (view.rematch && unseen && seating(id).tokens.some(Boolean)) {
    passSeats(view, view.mode === "entered" ? seats[0] : undefined);
    followed = await check(view.rematch, signal, before ?? earlier);
  }
  const { version = -1, deadline, gone } = savedGame(id) ?? {};
  const same = version === view.version && deadline === (view.deadline ?? undefined) && !gone;
  if (same || version > view.version) return followed;
  saveGame(view, seats, before?.at ?? Math.round(view.opened));
  if (view.over && !before?.over && !view.rematch) tellEnd(savedGame(id));
  return true;
}

async function fetchView(id: string, signal?: AbortSignal): Promise<View | null> {
  try {
    const answer = await request(`/api/tables/${id}`, {}, { signal, seconds: 10 });
    // The header counts whole seconds and may lag by one, so it only corrects a clock that is wrong.
    const ahead = (Date.parse(answer.headers.get("Date") ?? "") - Date.now()) / 1000 + 1;
    clockAhead = Math.abs(ahead) > 3 ? ahead : 0;
    return await answer.json();
  } catch (error) {
    if (error instanceof ApiError && error.status === 404) return null;
    throw error;
  }
}

function tellEnd(game?: SavedGame): void {
  if (!game || game.seats.length > 1) return;
  const result = resultOf(game);
  const end = { won: "you won", lost: "you lost", drawn: "a draw", off: "it was called off" };
  const rival = apart(game.names[1 - game.seats[0]]);
  const why = game.forfeit ? ` ${forfeitText(game)}.` : "";
  notify(`${GAME_TITLES[game.game]} against ${rival} is over: ${end[result ?? "off"]}.${why}`);
}
