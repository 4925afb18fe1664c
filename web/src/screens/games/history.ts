/** This browser's games, as the player of each saw them. */

import { useEffect, useMemo, useState } from "preact/hooks";
import type { GameName } from "../../api/types";
import { useReviews } from "../../reviews/background";
import mistakesReader from "../../reviews/reader";
import { keptOf } from "../../reviews/readers";
import { type SavedGame, savedGames } from "../../table/saved";
import { useChecks } from "./check";
import { resultOf } from "./waiting";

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
  useEffect(() => setGames(initial), [initial]);
  useChecks(() => setGames(readHistory()), initial);
  const shown = useMemo(() => games.filter((each) => each.game === game), [games, game]);
  const { done } = useReviews(mistakesReader, shown);
  const filled = useMemo(
    () => games.map((each) => (each.mistakes === undefined ? withMistakes(each) : each)),
    [games, done],
  );
  return [filled, setGames] as const;
}

function withMistakes(game: Played): Played {
  const kept = keptOf(mistakesReader, game);
  const mistakes = kept && { count: kept.count[game.seat], cost: kept.cost[game.seat] };
  return { ...game, mistakes };
}
