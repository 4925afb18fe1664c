import { expect, test } from "vitest";
import type { Update } from "../../api/types";
import { flicksOf } from "./flicks";

type Step = [type: string, breaking: boolean, moves: number, undoneTo?: number];

test("flicks at the tower have no move, and one that was taken back is left out", () => {
  const steps: Step[] = [
    ["laid", true, 0],
    ["flicked", false, 0],
    ["flicked", false, 1],
    ["undone", false, 0, 2],
    ["flicked", false, 1],
    ["settled", false, 2],
    ["flicked", false, 3],
  ];
  const updates = steps.map(([type, breaking, moves, undone_to = null], index) => ({
    version: index + 1,
    event: { type },
    view: { undone_to, highdice: { moves, area: { breaking } } },
  }));
  expect(flicksOf(updates as unknown as Update[])).toMatchObject([
    { version: 2, move: null },
    { version: 5, move: 0 },
    { version: 7, move: 2 },
  ]);
});
