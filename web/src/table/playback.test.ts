import "../testing/page";
import { expect, test, vi } from "vitest";
import type { TableEvent, View } from "../api/types";
import { page, pass } from "../testing/page";
import { updateOf, viewOf } from "../testing/table";
import { Playback } from "./playback";

const ANIMATION_MS = 1000;

/** A playback whose animations each take a second, and which holds events of the `held` type. */
function stage(terms: Partial<View> = {}, held?: TableEvent["type"]) {
  const clock = { left: Infinity };
  const playback = new Playback(viewOf(terms), vi.fn(), () => clock.left);
  playback.use({
    play: (_update, _before, signal) =>
      new Promise<void>((done) => {
        if (signal.aborted) done();
        signal.addEventListener("abort", () => done());
        setTimeout(done, ANIMATION_MS);
      }),
    holds: ({ event }) => event.type === held,
  });
  let version = 1;
  const add = (...types: TableEvent["type"][]) => {
    for (const type of types) {
      playback.add(updateOf({ type }, viewOf({ ...terms, version: ++version })));
    }
  };
  return { playback, add, clock };
}

test("each view is drawn after its animation, and a skip ends only one", async () => {
  const { playback, add } = stage();
  add("placed", "rolled", "placed");
  await pass(ANIMATION_MS - 1);
  expect([playback.view.version, playback.settled]).toEqual([1, false]);
  await pass(1);
  expect(playback.view.version).toBe(2);
  playback.skip();
  await pass();
  expect(playback.view.version).toBe(3);
  await pass(ANIMATION_MS);
  expect([playback.view.version, playback.settled]).toEqual([4, true]);
});

test("an event that leaves the position alone blocks nothing, and is not the last move", async () => {
  const { playback, add } = stage();
  add("placed");
  await pass(ANIMATION_MS);
  add("seeded");
  expect(playback.settled).toBe(true);
  await pass(ANIMATION_MS);
  expect([playback.view.version, playback.last?.version]).toEqual([3, 2]);
});

test("a throw waits for the player", async () => {
  const { playback, add } = stage({}, "rolled");
  add("rolled");
  await pass(60_000);
  expect([playback.held?.version, playback.caughtUp, playback.settled]).toEqual([2, true, false]);
  playback.release();
  await pass(ANIMATION_MS);
  expect([playback.held, playback.view.version]).toEqual([null, 2]);
});

test.each(["placed", "forfeited", "undone"] as const)(
  "%s ends the wait for a throw",
  async (type) => {
    const { playback, add } = stage({}, "rolled");
    add("rolled", type);
    await pass(2 * ANIMATION_MS);
    expect(playback.view.version).toBe(3);
  },
);

test.each([
  [120, 2],
  [null, 1],
])("with a clock of %s, an unthrown toss leaves version %i", async (clock, version) => {
  const { playback, add } = stage({ clock }, "started");
  add("started");
  await pass(2999);
  expect(playback.caughtUp).toBe(false);
  await pass(1 + ANIMATION_MS);
  expect(playback.view.version).toBe(version);
});

test("an animation gives way once the player's time runs", async () => {
  const { playback, add, clock } = stage({ clock: 60 });
  clock.left = 62;
  add("placed");
  await pass(400);
  expect(playback.view.version).toBe(1);
  clock.left = 59;
  await pass(200);
  expect(playback.view.version).toBe(2);
});

test.each([
  [30, 1],
  [4, 2],
])(
  "with %i seconds left, the player's own throw leaves version %i at first",
  async (left, version) => {
    const { playback, add, clock } = stage({ clock: 60 });
    clock.left = left;
    add("rolled");
    await pass(400);
    expect(playback.view.version).toBe(version);
  },
);

test("a hidden page, and one far behind, catch up at once", async () => {
  const behind = stage();
  behind.add(...Array<"placed">(40).fill("placed"));
  await pass(ANIMATION_MS);
  expect(behind.playback.view.version).toBe(41 - 24);
  page.hidden = true;
  await pass(ANIMATION_MS);
  expect(behind.playback.view.version).toBe(41);
});

test("an animation that fails does not stop the game", async () => {
  const { playback, add } = stage();
  const logged = vi.spyOn(console, "error").mockImplementation(() => {});
  playback.use({ play: () => Promise.reject(new Error("no WebGL")) });
  add("placed", "rolled");
  await pass();
  expect(playback.view.version).toBe(3);
  expect(logged).toHaveBeenCalledTimes(2);
  logged.mockRestore();
});
