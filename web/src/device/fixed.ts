/** What is the same at every table. It comes from files, so a page that shows it needs no Python. */

import { ApiError } from "../api/errors";
import type { ThrowKind } from "../api/transport";
import type { Games, Schemas } from "../api/types";
import { t } from "../shell/language";
import described from "./games.json";

const FOLDER = "../../../src/dicearena/physics/stored_throws";
const THROWS = import.meta.glob<string>("../../../src/dicearena/physics/stored_throws/*.json", {
  query: "?url",
  import: "default",
  eager: true,
});

/** `scripts/store_games.py` writes the file, whose sentences are those of the catalogue. */
export async function games(): Promise<Games> {
  const bots = Object.entries(described.bots).map(([game, levels]) => [
    game,
    levels.map((bot) => ({ ...bot, name: t(bot.name), description: t(bot.description) })),
  ]);
  const rivals = described.rivals.map((rival) => {
    const styles = Object.entries(rival.styles).map(([game, style]) => [
      game,
      { description: t(style.description), lesson: t(style.lesson) },
    ]);
    return { ...rival, name: t(rival.name), styles: Object.fromEntries(styles) };
  });
  return { ...described, bots: Object.fromEntries(bots), rivals } as Games;
}

export async function throws(kind: ThrowKind): Promise<Schemas["ThrowSet"]> {
  try {
    return await (await fetch(THROWS[`${FOLDER}/${kind}.json`])).json();
  } catch {
    throw new ApiError(t("A download broke off."), "download_failed");
  }
}
