/** The cases are Python's answers: tests/highdice/test_aim_cases.py writes and checks them. */

import { expect, test } from "vitest";
import { edgePose, nearestFree, toBrink, tremorAt } from "./aim";
import cases from "./aim.cases.json";

const { geometry } = cases;
const DIGITS = 5;

test.each(cases.tremor)("the tremor at power %f is Python's", (power, tremor) => {
  expect(tremorAt(geometry, power)).toBeCloseTo(tremor, DIGITS);
});

test.each(cases.edge)(
  "the puck of seat %i comes on at edge %f as in Python",
  (seat, edge, x, z) => {
    const { at } = edgePose(geometry, seat, edge);
    expect(at[0]).toBeCloseTo(x, DIGITS);
    expect(at[2]).toBeCloseTo(z, DIGITS);
  },
);

test.each(cases.nearest)("the free point nearest to %f is Python's", (edge, nearest) => {
  expect(nearestFree(cases.free, edge)).toBe(nearest);
});

test.each(cases.run)(
  "from %f, %f at angle %f the edge is as far as in Python",
  (x, z, angle, run) => {
    expect(toBrink(geometry, [x, 0, z], angle)).toBeCloseTo(run, DIGITS);
  },
);
