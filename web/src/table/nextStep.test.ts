import "../testing/page";
import { expect, test } from "vitest";
import type { View } from "../api/types";
import { viewOf } from "../testing/table";
import { nextStep, type Step, type Waiting } from "./nextStep";

const ALL: Waiting = { rung: null, mistake: true, daily: true, rival: true };
const [ada, ben] = viewOf().seats;
const won = viewOf({ over: true, winner: 0, seats: [ada, { ...ben, bot: "pip" }] });

test.each<[string, Partial<View>, Partial<Waiting>, Step]>([
  [
    "a series goes on",
    { winner: 1, series: { best_of: 3, wins: [0, 1], winner: null } },
    {},
    "again",
  ],
  ["a rung was earned", {}, { rung: "earned" }, "rival"],
  ["help spoilt the series", {}, { rung: "helped" }, "again"],
  ["the player lost", { winner: 1 }, {}, "review"],
  ["the player resigned", { winner: 1, forfeit: { reason: "resign", loser: 0 } }, {}, "again"],
  ["a mistake is due", {}, {}, "mistake"],
  ["the challenge waits", {}, { mistake: false }, "daily"],
  ["only a rival waits", {}, { mistake: false, daily: false }, "rival"],
  ["nothing waits", {}, { mistake: false, daily: false, rival: false }, "again"],
  ["two people played", { seats: [ada, ben] }, {}, "again"],
  ["it was practice", { mode: "practice" }, {}, "again"],
])("when %s", (_, view, waiting, step) => {
  expect(nextStep({ ...won, ...view }, [0], { ...ALL, ...waiting })).toBe(step);
});
