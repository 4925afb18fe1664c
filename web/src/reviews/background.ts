/** The one place that has finished games reviewed, and gives each review to every reader. */

import { useEffect, useState } from "preact/hooks";
import { ApiError } from "../api/errors";
import { host } from "../api/host";
import { type SavedGame, savedGame } from "../table/saved";
import { keep, keptOf, type Reader, type Reviewed } from "./readers";

/** Between two reviews, so that a long list never keeps the host from its games. */
const REST_MS = 250;
const RETRY_MS = 10_000;

const READERS = Object.values(
  import.meta.glob<Reader>("../*/reader.ts", { eager: true, import: "default" }),
);

/** Give the readers a game's review, or with none, tell them that the host has none. */
export function shareReview(id: string, reviewed?: Reviewed): void {
  const game = savedGame(id);
  if (!game || (reviewed && !reviewed.review.over)) return;
  for (const reader of READERS) keep(reader, game, reviewed);
}

/**
 * While the page is shown, review those of `games` that `reader` waits for, in the order given.
 * `games` must keep its identity between draws. The answer changes after each review.
 */
export function useReviews(reader: Reader, games: readonly SavedGame[]): Progress {
  const [progress, setProgress] = useState<Progress>({ done: 0, stalled: false });
  useEffect(() => {
    const leaving = new AbortController();
    reviewAll(reader, games, leaving.signal, (stalled) =>
      setProgress(({ done }) => ({ done: done + Number(!stalled), stalled })),
    );
    return () => leaving.abort();
  }, [reader, games]);
  return progress;
}

export interface Progress {
  done: number;
  /** Whether the games that are left cannot be reviewed just now. */
  stalled: boolean;
}

/** A game whose host cannot be asked goes to the back, so that it holds up no other. */
export async function reviewAll(
  reader: Reader,
  games: readonly SavedGame[],
  signal: AbortSignal,
  report: (stalled: boolean) => void,
): Promise<void> {
  let due = games.filter((game) => keptOf(reader, game) === undefined);
  while (due.length) {
    const failed = [];
    for (const game of due) {
      await rest(REST_MS);
      if (signal.aborted) return;
      if (await review(reader, game, signal)) report(false);
      else failed.push(game);
    }
    due = failed;
    if (!due.length || signal.aborted) return;
    report(true);
    await rest(RETRY_MS);
  }
}

/** Returns whether the host gave an answer. */
async function review(reader: Reader, game: SavedGame, signal?: AbortSignal): Promise<boolean> {
  if (keptOf(reader, game) !== undefined) return true;
  try {
    shareReview(game.id, await host.reviewTable(game.id, undefined, { signal, quiet: true }));
  } catch (error) {
    if (!(error instanceof ApiError && [404, 422].includes(error.status))) return false;
    shareReview(game.id);
  }
  return true;
}

function rest(milliseconds: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

/** Review a game that has just ended, if a reader waits for it. A failure is made up for later. */
export async function reviewEnded(id: string): Promise<void> {
  const game = savedGame(id);
  const reader = game && READERS.find((reader) => keptOf(reader, game) === undefined);
  if (game && reader) await review(reader, game);
}
