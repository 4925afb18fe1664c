/** Keeps the saved games in sync with the host, where they go on without this browser. */

import { useEffect } from "preact/hooks";
import { myGames } from "../../api/club/players";
import { isNotFound } from "../../api/errors";
import { host } from "../../api/host";
import { reachable } from "../../api/reachable";
import { GAME_TITLES, type View } from "../../api/types";
import { loadMe, me } from "../../club/me";
import { t } from "../../shell/language";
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
import { apart, followsProfile, resultOf, waitingGames } from "./waiting";

const EVERY_MS = 5000;
const MOST_AT_ONCE = 40;
/** For this long after a game, its opponent may yet ask for another. */
const OFFER_SECONDS = 86_400;
/** Up to this age, a table that was missing or that was saved without its series is asked for. */
const RECENT_SECONDS = 30 * 86_400;

/**
 * Check now, and for as long as the screen is in sight. `onChange` should read the games again.
 * A new `key` says that the list was changed from this page.
 */
export function useChecks(onChange: () => void, key?: unknown): void {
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
      if (changes.includes(true) && !leaving.signal.aborted) refresh();
      const listed = await checkProfile(leaving.signal).catch(() => false);
      busy = false;
      if (listed && !leaving.signal.aborted) refresh();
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
    const stopAsking = me.listen(refresh);
    document.addEventListener("visibilitychange", resume, { signal: leaving.signal });
    return () => {
      clearInterval(timer);
      stop();
      stopAsking();
      leaving.abort();
    };
  }, [key]);
}

function worthChecking(): SavedGame[] {
  const games = savedGames();
  const others = games.filter((game) => {
    const age = Date.now() / 1000 - game.at;
    if (game.gone) return !game.over && age < RECENT_SECONDS;
    if (game.rematch) return age < RECENT_SECONDS && !savedGame(game.rematch) && hasSeat(game);
    if (game.version === undefined) return age < RECENT_SECONDS;
    return game.online && age < OFFER_SECONDS;
  });
  return [...new Set([...waitingGames(games), ...others])];
}

function hasSeat({ rematch }: SavedGame): boolean {
  return Boolean(rematch) && seating(rematch as string).tokens.some(Boolean);
}

/** Whether a clock, a bot or a player elsewhere can change it. */
function changesAlone(game: SavedGame): boolean {
  // `checkProfile` hears of all those in one request.
  if (game.gone || followsProfile(game)) return false;
  if (game.over) return game.online && !game.rematch;
  return game.online || Boolean(game.deadline) || !game.seats.includes(game.turn ?? -1);
}

/** Save the profile's games that are new here, or have moved on. Says whether there were any. */
async function checkProfile(signal: AbortSignal): Promise<boolean> {
  if (!(await loadMe())) return false;
  const behind = (await myGames()).filter(
    ({ table, version }) => (savedGame(table)?.version ?? 0) < version,
  );
  const changes = await Promise.allSettled(
    behind.slice(0, MOST_AT_ONCE).map(async ({ table, seat, moved_at }) => {
      if (savedGame(table)) return check(table, signal);
      const view = await fetchView(table, signal);
      if (view && !savedGame(table)) saveGame(view, [seat], Math.round(moved_at));
      return view !== null;
    }),
  );
  return changes.some((change) => change.status === "fulfilled" && change.value);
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
    return await host.view(id, { signal, seconds: 10, quiet: true });
  } catch (error) {
    if (isNotFound(error)) return null;
    throw error;
  }
}

function tellEnd(game?: SavedGame): void {
  if (game && game.seats.length <= 1) notify(endText(game));
}

function endText(saved: SavedGame): string {
  const args = { game: GAME_TITLES[saved.game], name: apart(saved.names[1 - saved.seats[0]]) };
  const reason = saved.forfeit?.reason;
  switch (resultOf(saved)) {
    case "won":
      if (reason === "resign")
        return t("{game} against {name} is over: you won. {name} resigned.", args);
      if (reason) return t("{game} against {name} is over: you won. {name} ran out of time.", args);
      return t("{game} against {name} is over: you won.", args);
    case "lost":
      if (reason === "resign")
        return t("{game} against {name} is over: you lost. You resigned.", args);
      if (reason) return t("{game} against {name} is over: you lost. You ran out of time.", args);
      return t("{game} against {name} is over: you lost.", args);
    case "drawn":
      return t("{game} against {name} is over: a draw.", args);
    default:
      return t("{game} against {name} is over: it was called off.", args);
  }
}
