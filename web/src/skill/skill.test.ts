import "../testing/page";
import { beforeEach, expect, test, vi } from "vitest";
import { ApiError } from "../api/errors";
import { reviewAll } from "../reviews/background";
import { keysUnder, load, remove, save } from "../shell/storage";
import { forgetGame, savedGames } from "../table/saved";
import { costliestHabit, countGames } from "./counted";
import { estimate, nearest, trend } from "./estimate";
import reader from "./reader";

const { reviewTable } = vi.hoisted(() => ({ reviewTable: vi.fn() }));
vi.mock("../api/host", () => ({ host: { reviewTable } }));

const games = (count: number, lost: number) => Array(count).fill({ count: 10, lost });
const decided = (lost: number) => ({ count: 10, lost, habits: [] });
const REVIEWED = {
  first: 1,
  helped: false,
  review: { over: true, moves: [], lost: [0.1, 0.3], decisions: [decided(0.1), decided(0.3)] },
};

/** As the first release stored it. */
function store(id: string, more = {}) {
  const game = { game: "knucklebones", mode: "normal", kinds: ["human", "bot:easy"] };
  save(`game.${id}`, { ...game, names: ["A", "B"], seats: [0], over: true, at: 1, ...more });
}

async function reviewStored(seconds: number) {
  const leaving = new AbortController();
  reviewAll(reader, savedGames(), leaving.signal, () => {});
  await vi.advanceTimersByTimeAsync(1000 * seconds);
  leaving.abort();
}

beforeEach(() => {
  vi.useFakeTimers();
  reviewTable.mockReset().mockResolvedValue(REVIEWED);
  for (const key of keysUnder("")) remove(key);
});

test("the level rests on the latest twenty games, and its margin narrows", () => {
  expect(estimate([])).toBeUndefined();
  const [one, many] = [estimate(games(1, 0.25)), estimate([...games(20, 0.25), ...games(9, 2)])];
  expect([one?.level, many?.level, many?.games]).toEqual([50, 50, 20]);
  expect(one?.low).toBeLessThan(many?.low ?? 0);
  expect(one?.high).toBeGreaterThan(many?.high ?? 100);
});

test("one game without a fault still has a margin", () => {
  expect(estimate(games(1, 0))?.high).toBeCloseTo(100);
  expect(estimate(games(1, 0))?.low).toBeLessThan(90);
});

test("only a change beyond chance is a trend", () => {
  const way = (now: number, before: number) => trend([...games(5, now), ...games(5, before)])?.way;
  expect([way(0.1, 0.5), way(0.5, 0.1), way(0.2, 0.22)]).toEqual(["rising", "falling", "steady"]);
  expect(trend(games(5, 0.1))).toBeUndefined();
});

test("the nearest rival is by level", () => {
  expect(nearest(60, { weak: 0.05, fair: 0.025, best: 0 })).toBe("fair");
});

test("a habit is a fault that came up more than once", () => {
  const once = { habit: "missing_hits", count: 1, lost: 0.5 } as const;
  const again = { habit: "not_defending", count: 1, lost: 0.1 } as const;
  const played = [[once, again], [again]].map((habits) => ({ ...decided(1), habits }));
  expect(costliestHabit(played)).toEqual({ habit: "not_defending", count: 2, lost: 0.2 });
  expect(costliestHabit(played.slice(0, 1))).toBeUndefined();
});

test("old games are reviewed once, and only unhelped play counts", async () => {
  store("old");
  save("mistakes.old", { count: [1, 1], cost: [0.3, 0.1] });
  store("helped", { helped: true });
  store("off", { calledOff: true });
  store("lesson", { mode: "tutorial" });
  store("practice", { mode: "practice" });
  store("live", { over: false });
  await reviewStored(5);
  await reviewStored(5);
  expect(reviewTable).toHaveBeenCalledOnce();
  expect(countGames(savedGames())).toMatchObject({ counted: [decided(0.3)], waiting: 0, left: 4 });
  forgetGame("old");
  expect(keysUnder("").filter((key) => key.endsWith(".old"))).toEqual([]);
});

test("a game out of reach holds up no other, and is tried again", async () => {
  store("far", { at: 3 });
  store("gone", { at: 2 });
  store("near");
  reviewTable.mockRejectedValueOnce(new ApiError("", "elsewhere", 421));
  reviewTable.mockRejectedValueOnce(new ApiError("", "no_table", 404));
  await reviewStored(2);
  expect(["far", "gone", "near"].map((id) => load(`skill.${id}`))).toEqual([
    undefined,
    "none",
    decided(0.3),
  ]);
  await reviewStored(2);
  expect(load("skill.far")).toEqual(decided(0.3));
});
