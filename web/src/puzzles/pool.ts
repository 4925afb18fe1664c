/** The mined puzzles. Their file is fetched when first asked for, and needs no Python. */

import address from "../../../src/dicearena/puzzles/pool.json?url";
import { ApiError } from "../api/errors";
import { t } from "../shell/language";
import {
  type KnucklebonesPuzzle,
  type Pool,
  type Puzzle,
  puzzlesAbout,
  puzzlesOn,
  type Theme,
} from "./format";

export { THEMES } from "./format";
export type { Theme };

let loading: Promise<Pool> | undefined;

/** The five puzzles of a date such as `2027-01-31`, easiest first. */
export async function dailyPuzzles(date: string): Promise<KnucklebonesPuzzle[]> {
  return puzzlesOn(await pool(), date);
}

/** A theme's puzzles, easiest first. None of them is any day's. */
export async function puzzlesOf(theme: Theme): Promise<Puzzle[]> {
  return puzzlesAbout(await pool(), theme);
}

function pool(): Promise<Pool> {
  loading ??= download().catch(() => {
    loading = undefined;
    throw new ApiError(t("A download broke off."), "download_failed");
  });
  return loading;
}

async function download(): Promise<Pool> {
  const response = await fetch(address);
  if (!response.ok) throw new Error(response.statusText);
  return response.json();
}
