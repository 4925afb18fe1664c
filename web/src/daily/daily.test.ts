import "../testing/page";
import * as v from "valibot";
import { afterEach, describe, expect, test, vi } from "vitest";
import { save } from "../shell/storage";
import { isDay, now, today } from "./days";
import { triesShape } from "./shape";
import { resultText } from "./sharing";
import { dailyWaiting } from "./status";
import { streakOf } from "./streak";
import { mergeTries, record, type Try, tries, tryAt } from "./tries";

const [BERLIN, LONDON, LA, SYDNEY] = [
  "Europe/Berlin",
  "Europe/London",
  "America/Los_Angeles",
  "Australia/Sydney",
];

/** Set the clock to a local time in a zone. */
function be(time: string, zone = BERLIN) {
  vi.stubEnv("TZ", zone);
  vi.setSystemTime(new Date(time));
}
afterEach(() => void vi.unstubAllEnvs());

const finish = (day = today()) => record(day, "knucklebones", { scores: [1, 1, 0, 1, 0] }, true);
const streak = () => streakOf(tries(), now());

type Stop = [time: string, zone?: string];

describe("the streak", () => {
  test.each<[string, number, Stop[]]>([
    ["early and then late", 2, [["2027-01-31T00:00"], ["2027-02-01T23:59"]]],
    ["a minute apart", 2, [["2027-12-31T23:59"], ["2028-01-01T00:00"]]],
    ["a missed day", 1, [["2027-01-30T23:59"], ["2027-02-01T00:00"]]],
    ["into summer time", 3, [["2027-03-27T23:59"], ["2027-03-28T23:59"], ["2027-03-29T00:01"]]],
    ["out of summer time", 3, [["2027-10-30T00:01"], ["2027-10-31T00:01"], ["2027-11-01T23:59"]]],
    ["a day missed as the clocks change", 1, [["2027-03-27T12:00"], ["2027-03-29T12:00"]]],
    [
      "over the date line, losing a day",
      2,
      [
        ["2027-01-04T00:30", LA],
        ["2027-01-06T23:00", SYDNEY],
      ],
    ],
    [
      "and missing another",
      1,
      [
        ["2027-01-04T09:00", LA],
        ["2027-01-07T09:00", SYDNEY],
      ],
    ],
    [
      "over the date line, back into yesterday",
      3,
      [
        ["2027-01-05T09:00", SYDNEY],
        ["2027-01-06T01:00", SYDNEY],
        ["2027-01-05T20:00", LA],
        ["2027-01-07T23:00", LA],
      ],
    ],
    [
      "east through a short day",
      2,
      [
        ["2027-01-04T09:00", LA],
        ["2027-01-06T01:00", LONDON],
      ],
    ],
    [
      "west through a long day",
      2,
      [
        ["2027-01-04T00:30", LONDON],
        ["2027-01-05T23:00", LA],
      ],
    ],
    [
      "a day missed abroad",
      1,
      [
        ["2027-01-04T09:00", LONDON],
        ["2027-01-06T12:00", LA],
      ],
    ],
  ])("%s: %i", (_, length, stops) => {
    for (const stop of stops) {
      be(...stop);
      finish();
    }
    expect(streak().current).toBe(length);
  });

  test("stands until a whole day is missed, and the longest is kept", () => {
    for (const day of ["01", "02"]) {
      be(`2027-01-${day}T12:00`);
      finish();
      record(today(), "highdice", { scores: [0] }, true);
    }
    expect(dailyWaiting("highdice")).toBe(false);
    be("2027-01-03T23:59");
    expect([streak().current, dailyWaiting("highdice")]).toEqual([2, true]);
    be("2027-01-04T00:00");
    expect(streak()).toEqual({ current: 0, longest: 2, days: 2 });
    expect(finish("2027-01-03").counted).toBe(false);
    expect(streak()).toEqual({ current: 0, longest: 2, days: 2 });
  });

  test.each([
    ["2027-01-03T00:05", 1, 2],
    ["2027-01-04T00:05", 0, 0],
  ])("a try that is begun before midnight and finished at %s", (time, before, after) => {
    be("2027-01-01T12:00");
    finish();
    be("2027-01-02T23:58");
    record("2027-01-02", "knucklebones");
    be(time);
    expect(streak().current).toBe(before);
    finish("2027-01-02");
    expect(streak().current).toBe(after);
  });
});

test("a finished try never changes", () => {
  const done = finish();
  record(today(), "knucklebones", { scores: [1, 1, 1, 1, 1] }, true);
  expect(tryAt(today(), "knucklebones")).toEqual(done);
});

test("damaged days are passed over, and the others are read", () => {
  const whole = { highdice: finish() };
  save("daily", {
    "2027-01-01": whole,
    "2027-01-02": null,
    "2027-01-03": { highdice: 3 },
    x: whole,
  });
  expect(streak().days).toBe(1);
  expect(v.is(triesShape, tries())).toBe(true);
  expect(["2028-02-29", "2027-02-29", "2027-13-01", "2027-1-1"].filter(isDay)).toEqual([
    "2028-02-29",
  ]);
});

test("backups merge to the first try that counted, in either order and any number of times", () => {
  const one = (at: number, scores: number[], counted?: boolean): Try => ({
    at,
    zone: 0,
    scores,
    counted,
  });
  const ranked = [
    one(5, [0], true),
    one(6, [9], true),
    one(1, [9], false),
    one(1, [1, 1]),
    one(0, []),
  ];
  ranked.forEach((better, place) => {
    for (const worse of ranked.slice(place + 1)) {
      const a = { "2027-01-01": { highdice: better }, "2027-01-02": { highdice: worse } };
      const b = { "2027-01-01": { highdice: worse, knucklebones: worse } };
      const both = { ...a, "2027-01-01": { highdice: better, knucklebones: worse } };
      expect([mergeTries(a, b), mergeTries(b, a), mergeTries(both, b)]).toEqual([both, both, both]);
    }
  });
});

test("the text for a chat is the same whichever columns were chosen", () => {
  const done = { ...finish(), columns: [0, 1, 2, 0, 1] };
  expect(resultText("2027-01-31", "knucklebones", done, 3)).toBe(
    "Dice Arena daily: Knucklebones, 2027-01-31\n●●○●○ 3 of 5 right\n3 days in a row",
  );
  const late = { ...done, scores: [3, 0, 10, -10, 1], counted: false };
  expect(resultText("2027-01-31", "highdice", late, 3)).toBe(
    "Dice Arena daily: High Dice, 2027-01-31\n[3][0][10][-10][1] 4 points\nPlayed on a later day",
  );
});
