/** This browser's games, as the player of each saw them. */

import { useEffect, useState } from "preact/hooks";
import type { GameName } from "../../api/types";
import { type SavedGame, savedGames } from "../../table/saved";
import { useChecks } from "./check";
import { findMistakes, mistakesOf } from "./mistakes";
import { resultOf } from "./waiting";

/** Between two reviews, so that a long list never keeps the server from its games. */
const REST_MS = 250;
const RETRY_MS = 10_000;

export interface Played extends SavedGame {
  /** The player's own seat. */
  seat: number;
  /** Null while it goes on, and if it was called off. */
  result: "won" | "lost" | "drawn" | null;
  /** Undefined while the game waits to be reviewed, and null if it never will be. */
  mistakes?: { count: number; cost: number } | null;
}

export function readHistory(): Played[] {
  return savedGames().map((game) =>
    withMistakes({ ...game, seat: game.seats[0] ?? 0, result: resultOf(game) }),
  );
}

/** The games, newest first. Those of `game` that were never reviewed fill in one by one. */
export function useHistory(initial: Played[], game: GameName) {
  const [games, setGames] = useState(initial);
  const [failures, setFailures] = useState(0);
  useEffect(() => setGames(initial), [initial]);
  useChecks(() => setGames(readHistory()), initial);
  const due = games.find((each) => each.game === game && each.mistakes === undefined)?.id;
  useEffect(() => {
    if (!due) return;
    const leaving = new AbortController();
    const fill = async () => {
      try {
        await findMistakes(due, leaving.signal);
        const filled = (each: Played) => ({
          ...each,
          mistakes: withMistakes(each).mistakes ?? null,
        });
        setGames((games) => games.map((each) => (each.id === due ? filled(each) : each)));
        setFailures(0);
      } catch {
        if (!leaving.signal.aborted) setFailures(failures + 1);
      }
    };
    const timer = setTimeout(fill, failures ? RETRY_MS : REST_MS);
    return () => {
      clearTimeout(timer);
      leaving.abort();
    };
  }, [due, failures]);
  return [games, setGames] as const;
}

function withMistakes(game: Played): Played {
  const kept = game.result && game.mode !== "practice" ? mistakesOf(game.id) : "none";
  if (kept === "none") return { ...game, mistakes: null };
  const mistakes = kept && { count: kept.count[game.seat], cost: kept.cost[game.seat] };
  return { ...game, mistakes };
}
