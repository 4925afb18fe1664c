import "../testing/page";
import { expect, test } from "vitest";
import type { TableEvent, View } from "../api/types";
import { updateOf, viewOf } from "../testing/table";
import { momentOf, Talker } from "./moments";
import { VOICES } from "./voices";

const RIVAL = 1;
const before = viewOf({ highdice: { fallen: [{ id: 4, keep: { points: 3 } }] } } as Partial<View>);
const settled = { type: "settled", seat: RIVAL, die: 4, rolled: null, effect: "scored" };

test.each([
  [{ type: "placed", seat: RIVAL, gained: 5, taken: 20 }, "struck"],
  [{ type: "placed", seat: 0, gained: 5, taken: 5 }, "stricken"],
  [{ type: "placed", seat: 0, gained: 18, taken: 0 }, "outscored"],
  [{ type: "placed", seat: 0, gained: 1, taken: 1 }, undefined],
  [{ type: "flicked", seat: RIVAL, puck_out: true }, "overshot"],
  [{ type: "flicked", seat: 0, puck_out: true }, undefined],
  [{ ...settled, points: 5 }, "scored"],
  [{ ...settled, points: 5, rolled: "diamond" }, "lucky"],
  [{ ...settled, points: 1, rolled: "build" }, "unlucky"],
  [{ ...settled, points: 3, rolled: "kugo" }, undefined],
  [{ ...settled, points: -3, effect: "removed" }, "skull"],
  [{ ...settled, points: -3, effect: "removed", seat: 0 }, undefined],
])("%j is %s", (event, moment) => {
  expect(momentOf(updateOf(event as TableEvent, viewOf()), before, RIVAL)).toBe(moment);
});

test("the end outweighs the last move, and is remarked on once", () => {
  const over = viewOf({ over: true, winner: 0 });
  const last = updateOf({ type: "placed", seat: RIVAL, gained: 30, taken: 30 }, over);
  expect([before, over].map((view) => momentOf(last, view, RIVAL))).toEqual(["lost", undefined]);
});

test("a rival pauses between remarks, repeats none, and always has the last word", () => {
  const talker = new Talker(VOICES.bram, 7);
  const lines = Array.from({ length: 30 }, (_, move) => talker.remark("struck", move));
  expect(lines.flatMap((line, move) => (line ? move : []))).toEqual([0, 5, 10]);
  expect(new Set(lines.filter(Boolean))).toEqual(new Set(VOICES.bram.struck));
  expect(VOICES.bram.won).toContain(talker.remark("won", 11));
});

test("every remark is short enough for the bar", () => {
  const lines = Object.values(VOICES).flatMap((voice) => Object.values(voice).flat());
  expect(lines.filter((line) => line.length > 36)).toEqual([]);
});
