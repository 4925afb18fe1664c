import "../testing/page";
import { describe, expect, test, vi } from "vitest";
import { ApiError } from "../api/errors";
import { openOffers } from "../online/offers";
import { pass } from "../testing/page";
import { FakeTable, TOKENS, viewOf } from "../testing/table";
import { notify } from "../ui/Notices";
import { savedGame, saveTokens, seating } from "./saved";
import { Session } from "./session";

vi.mock("../ui/Notices", () => ({ notify: vi.fn() }));

const PLACE = { type: "place", column: 1 } as const;
const notices = () => vi.mocked(notify).mock.calls.map(([text]) => text);

async function open(table: FakeTable, tokens: (string | null)[] = [TOKENS[0], null]) {
  if (tokens.some(Boolean)) saveTokens("t1", tokens);
  const session = await Session.open("t1", table.transport);
  session.playback.use({ play() {} });
  return session;
}

describe("opening", () => {
  test("only the seat on turn can act, and a watcher stores nothing", async () => {
    const table = new FakeTable();
    const watcher = await open(table, []);
    expect(await watcher.act(PLACE)).toBe(false);
    expect(savedGame("t1")).toBeUndefined();
    const far = await open(table, [null, TOKENS[1]]);
    expect(far.state.value).toMatchObject({ canAct: false, near: 1, online: true });
    expect((await open(table)).state.value).toMatchObject({ canAct: true, near: 0 });
  });

  test.each([
    [404, false],
    [500, true],
  ])("after status %i, the seat is kept: %s", async (status, kept) => {
    const table = new FakeTable();
    table.refusal = new ApiError("no", "refused", status);
    await expect(open(table)).rejects.toBe(table.refusal);
    expect(seating("t1").tokens.some(Boolean)).toBe(kept);
  });

  test("the first commitment and the same entropy are kept over a reload", async () => {
    const proof = (commitment: string) => ({ commitment, entropies: [], secret: null });
    const table = new FakeTable(viewOf({ proof: proof("first") }));
    (await open(table)).close();
    table.emit({ type: "helped" }, { proof: proof("changed") });
    await open(table);
    const { commitment, entropy } = seating("t1");
    expect(commitment).toBe("first");
    expect(table.entropies).toEqual([entropy, entropy]);
  });

  test("an update that comes twice is shown once, and none after closing", async () => {
    const table = new FakeTable();
    const session = await open(table);
    const play = vi.fn();
    session.playback.use({ play });
    table.emit({ type: "rolled", die: 3 });
    for (const follower of table.followers) follower.update(table.updates[0]);
    await pass();
    session.close();
    expect(play).toHaveBeenCalledOnce();
    expect(table.followers.size).toBe(0);
  });
});

describe("a move", () => {
  test("is sent once when tapped twice", async () => {
    const table = new FakeTable();
    const session = await open(table);
    expect(await Promise.all([session.act(PLACE), session.act(PLACE)])).toEqual([true, false]);
    expect(table.eventTypes).toEqual(["placed"]);
    expect(notices()).toEqual([]);
  });

  test("is fetched when the feed does not bring it", async () => {
    const table = new FakeTable();
    const session = await open(table);
    table.network = "no feed";
    session.act(PLACE);
    await pass(1000);
    expect(session.state.value).toMatchObject({ sending: null, view: { version: 2 } });
  });

  test("is sent again through an outage, and the player is told of the wait", async () => {
    const table = new FakeTable();
    const session = await open(table);
    table.network = "down";
    const taken = session.act(PLACE);
    await pass(60_000);
    expect(notices()).toEqual(["Your move has not gone through yet. Trying again…"]);
    table.network = "up";
    await pass(1000);
    expect(await taken).toBe(true);
    expect(table.eventTypes).toEqual(["placed"]);
  });

  test("whose answer was lost counts once, with no complaint", async () => {
    const table = new FakeTable();
    const session = await open(table);
    table.network = "deaf";
    session.act(PLACE);
    await pass();
    table.network = "up";
    await pass(3000);
    expect(table.eventTypes).toEqual(["placed"]);
    expect(session.state.value).toMatchObject({ sending: null, view: { version: 2 } });
    expect(notices()).toEqual([]);
  });

  test("that the end of the game overtakes is said to be too late", async () => {
    const table = new FakeTable();
    const session = await open(table);
    table.network = "down";
    session.act(PLACE);
    table.resign(1);
    table.network = "up";
    await pass(3000);
    expect(notices()).toEqual(["Your move came too late, and did not count."]);
  });

  test("that is refused shows the host's words unchanged", async () => {
    const table = new FakeTable();
    const session = await open(table);
    table.refusal = new ApiError("column B is full", "column_full", 422);
    expect(await session.act(PLACE)).toBe(false);
    expect(notices()).toEqual(["column B is full"]);
    expect(session.state.value.canAct).toBe(true);
  });

  test.each([
    ["down", ["Your move did not go through."]],
    ["deaf", []],
  ] as const)("left behind on a %s network is accounted for on return", async (network, told) => {
    const table = new FakeTable();
    const left = await open(table);
    table.network = network;
    left.act(PLACE);
    left.close();
    await pass();
    expect(notices()).toEqual(["Your move may not have gone through. Open the game to see."]);
    table.network = "up";
    await open(table);
    await pass(2000);
    expect(notices().slice(1)).toEqual(told);
  });
});

describe("a resignation", () => {
  test("waits behind a move, and is still the mover's", async () => {
    const table = new FakeTable();
    const session = await open(table, TOKENS);
    table.network = "down";
    session.act(PLACE);
    const taken = session.act({ type: "resign" });
    await pass(500);
    table.network = "up";
    await pass(2000);
    expect(await taken).toBe(true);
    expect(table.eventTypes).toEqual(["placed", "forfeited"]);
    expect(table.view.forfeit?.loser).toBe(0);
  });

  test("holds when the other player moves first", async () => {
    const table = new FakeTable(viewOf({ turn: 1 }));
    const session = await open(table);
    table.network = "no feed";
    table.emit({ type: "placed" }, { turn: 0 });
    const taken = session.act({ type: "resign" }, 0);
    await pass(3000);
    expect(await taken).toBe(true);
    expect(notices()).toEqual([]);
  });
});

describe("seats and offers", () => {
  test("a seat is not asked for later, and a second try uses the same key", async () => {
    const table = new FakeTable(viewOf({ waiting: true }));
    const session = await open(table, []);
    table.network = "down";
    const failed = expect(session.join("Ben")).rejects.toMatchObject({ temporary: true });
    await pass(5000);
    await failed;
    table.network = "up";
    await pass(60_000);
    expect(session.state.value.seats).toEqual([]);
    await session.join("Ben");
    expect(new Set(table.guests.map(({ key }) => key)).size).toBe(1);
    expect(session.state.value.seats).toEqual([1]);
    expect(seating("t1").tokens).toEqual([null, TOKENS[1]]);
  });

  test("a token from another device gives its seat", async () => {
    const session = await open(new FakeTable(), []);
    await session.adopt(TOKENS[0]);
    expect(session.state.value).toMatchObject({ seats: [0], canAct: true });
  });

  test("an offer is watched until it is withdrawn, and seats pass to the rematch", async () => {
    const table = new FakeTable(viewOf({ over: true }));
    const session = await open(table);
    await session.offerRematch();
    expect(openOffers()).toEqual(["t1"]);
    await session.withdrawRematch();
    expect(openOffers()).toEqual([]);
    table.emit({ type: "rematched", table: "t2" }, { rematch: "t2" });
    expect(seating("t2").tokens).toEqual([TOKENS[0], null]);
  });

  test("the clock is the host's, and cuts an animation short", async () => {
    const table = new FakeTable(viewOf({ clock: 60, turn: 1 }));
    const session = await open(table);
    const skipped: boolean[] = [];
    session.playback.use({ play: (_update, _before, signal) => void skipped.push(signal.aborted) });
    const now = Date.now() / 1000 + 600;
    for (const follower of table.followers) {
      follower.presence?.({ type: "presence", seats: [true, false], watchers: 0, now });
    }
    await pass(5000);
    expect(session.now()).toBeCloseTo(now + 5);
    for (const left of [62, 30]) {
      table.emit({ type: "placed" }, { turn: 0, deadline: session.now() + left });
      await pass();
    }
    expect(skipped).toEqual([false, true]);
  });
});
