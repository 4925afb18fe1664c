/** How far the player has climbed in each game, and which series count. */

import type { GameName } from "../api/types";
import { load, save } from "../shell/storage";
import { leadsOn, type SavedGame } from "../table/saved";
import { CAST, type RivalId, rivalAt } from "./cast";

export const SERIES_LENGTH = 3;

/** For each rival that is beaten, the table at which the series was won. */
export type Rungs = Partial<Record<RivalId, string>>;

export function rungs(game: GameName): Rungs {
  const stored = load<Rungs>(`ladder.${game}`);
  const beaten = CAST.filter((id) => typeof stored?.[id] === "string");
  return Object.fromEntries(beaten.map((id) => [id, stored?.[id]]));
}

/** The rival to beat next, or undefined at the top. */
export function nextRival(game: GameName): RivalId | undefined {
  const beaten = rungs(game);
  return CAST.find((id) => !beaten[id]);
}

/** Whether a game is part of a series against the rival to beat next. */
export function isForRung({ game, mode, bots, series }: SavedGame): boolean {
  const rival = rivalAt(bots);
  const long = (series?.best_of ?? 1) >= SERIES_LENGTH;
  return mode === "normal" && long && rival !== undefined && rival.id === nextRival(game);
}

/** Whether this game and those before it in its series are all known, and were played unaided. */
export function isUnaided(last: SavedGame, games: SavedGame[]): boolean {
  const earlier = new Map(games.map((game) => [game.rematch, game]));
  const played = new Set<SavedGame>();
  let game: SavedGame | undefined = last;
  do {
    played.add(game);
    game = earlier.get(game.id);
  } while (game?.series?.winner === null && !played.has(game));
  const [one, other] = last.series?.wins ?? [0, 0];
  const decided = [...played].filter(({ winner }) => winner !== null).length;
  return decided >= one + other && ![...played].some(({ helped }) => helped);
}

/** Store the rung that a won series has earned, if one has. */
export function climb(games: SavedGame[]): void {
  for (const game of games) {
    const rival = rivalAt(game.bots);
    if (!rival || game.series?.winner !== 1 - rival.seat) continue;
    if (!isForRung(game) || !isUnaided(game, games)) continue;
    save(`ladder.${game.game}`, { ...rungs(game.game), [rival.id]: game.id });
  }
}

/** The series for the next rung that is under way and can still earn it. */
export function seriesUnderWay(name: GameName, games: SavedGame[]): SavedGame | undefined {
  return games.find(
    (game) =>
      game.game === name &&
      !game.gone &&
      (!game.over || leadsOn(game)) &&
      isForRung(game) &&
      isUnaided(game, games),
  );
}
