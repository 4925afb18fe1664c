import "../testing/page";
import { beforeEach, expect, test } from "vitest";
import { kindOf, stored } from "../backup/kinds";
import described from "../device/games.json";
import { remove, save } from "../shell/storage";
import type { SavedGame } from "../table/saved";
import { CAST } from "./cast";
import { climb, nextRival, rungs, seriesUnderWay } from "./ladder";

const KEY = "ladder.knucklebones";
beforeEach(() => remove(KEY));

/** Games in a row, newest first: W won, L lost, D drawn, and in lower case with help. */
function played(results: string, bot = "pip", bestOf = 3): SavedGame[] {
  let wins = [0, 0];
  const games = [...results].map((letter, at) => {
    const winner = { W: 0, L: 1 }[letter.toUpperCase()] ?? null;
    if (Math.max(...wins) > bestOf / 2) wins = [0, 0];
    wins = wins.map((count, seat) => count + Number(seat === winner));
    const series = {
      best_of: bestOf,
      wins,
      winner: Math.max(...wins) > bestOf / 2 ? winner : null,
    };
    return {
      ...{ id: `${bot}${at}`, game: "knucklebones", mode: "normal", bots: [null, bot], seats: [0] },
      ...{ over: true, winner, series, helped: letter === letter.toLowerCase() },
      rematch: at < results.length - 1 ? `${bot}${at + 1}` : undefined,
    } as SavedGame;
  });
  return games.reverse();
}

test("the app can draw each of the host's rivals, in the host's order", () => {
  expect(described.rivals.map(({ id }) => id)).toEqual(CAST);
});

test.each([
  ["WW", "bram"],
  ["LDWW", "bram"],
  ["wWWW", "bram"],
  ["W", "pip"],
  ["WLL", "pip"],
  ["wW", "pip"],
  ["WlW", "pip"],
  ["Ww", "pip"],
])("after %s the next rival is %s", (results, next) => {
  climb(played(results));
  expect([nextRival("knucklebones"), nextRival("highdice")]).toEqual([next, "pip"]);
});

test("a single game, a level, a later rival and a forgotten game earn nothing", () => {
  climb([...played("W", "pip", 1), ...played("WW", "easy"), ...played("WW", "tally")]);
  climb(played("wW").slice(0, 1));
  expect(rungs("knucklebones")).toEqual({});
});

test("the top is reached one rung at a time, and stays when the games are forgotten", () => {
  for (const id of CAST) {
    expect(nextRival("knucklebones")).toBe(id);
    climb(played("WW", id));
  }
  climb([]);
  expect(nextRival("knucklebones")).toBeUndefined();
});

test("only a series that can still earn the rung is offered to go on with", () => {
  const found = ["WL", "w", "LL"].map((games) => seriesUnderWay("knucklebones", played(games))?.id);
  expect(found).toEqual(["pip1", undefined, undefined]);
});

test.each([7, "pip", [1], { pip: 1 }])("damaged progress (%j) reads as none", (value) => {
  save(KEY, value);
  expect(nextRival("knucklebones")).toBe("pip");
});

test("a backup adds its rungs, once", () => {
  climb(played("WW"));
  const kind = kindOf(KEY);
  const backup = { pip: "other", bram: "b" };
  const merged = kind?.merge(stored(kind, KEY), backup, "neither");
  expect(merged).toEqual({ pip: "pip1", bram: "b" });
  expect(kind?.merge(merged, backup, "neither")).toEqual(merged);
});
