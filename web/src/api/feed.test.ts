import "../testing/page";
import { expect, onTestFinished, test, vi } from "vitest";
import { pass, windowEvents } from "../testing/page";
import { updateOf, viewOf } from "../testing/table";
import { ApiError } from "./errors";
import { Feed } from "./feed";
import type { Options } from "./transport";
import type { Update } from "./types";

/** `refusing` fails requests, `silent` swallows them, and `no sockets` lets them by. */
type State = "up" | "refusing" | "silent" | "no sockets";

class FakeSocket {
  static readonly CONNECTING = 0;
  static readonly OPEN = 1;
  readyState = FakeSocket.CONNECTING;
  /** A socket that meets an outage stays dead for good. */
  alive = false;
  hellos: unknown[] = [];
  moves: { id: number }[] = [];
  onopen?: () => void;
  onmessage?: (message: { data: string }) => void;
  onclose?: (event: { code: number }) => void;

  send(text: string): void {
    const message = JSON.parse(text);
    if (message.type === "act") return void this.moves.push(message);
    this.hellos.push(message);
    this.push({ type: "presence" });
  }

  push(message: object): void {
    if (this.alive) this.onmessage?.({ data: JSON.stringify(message) });
  }

  close(code = 1006): void {
    this.alive = false;
    this.readyState = 3;
    this.onclose?.({ code });
  }
}

vi.stubGlobal("WebSocket", FakeSocket);

class Network {
  state: State = "up";
  missing = false;
  polls = 0;
  readonly sockets: FakeSocket[] = [];
  readonly recovered = vi.fn();
  private readonly updates: Update[] = [];

  cut(state: State): void {
    this.state = state;
    for (const socket of this.sockets) {
      socket.alive = false;
      if (state === "refusing") socket.close();
    }
  }

  move(): void {
    const update = updateOf({ type: "placed" }, viewOf({ version: this.updates.length + 1 }));
    this.updates.push(update);
    for (const socket of this.sockets) socket.push({ updates: [update] });
  }

  openSocket(after: number): WebSocket {
    const socket = new FakeSocket();
    this.sockets.push(socket);
    setTimeout(() => {
      if (this.state !== "up") return;
      Object.assign(socket, { alive: true, readyState: FakeSocket.OPEN }).onopen?.();
      for (const update of this.updates.slice(after)) socket.push({ updates: [update] });
    });
    return socket as unknown as WebSocket;
  }

  async poll(after: number, { seconds = 60 }: Options): Promise<Update[]> {
    this.polls++;
    const { state } = this;
    if (state === "silent") await new Promise((wake) => setTimeout(wake, seconds * 1000));
    if (state === "silent" || state === "refusing") throw new ApiError("lost", "unreachable");
    if (this.missing) throw new ApiError("no such table", "no_table", 404);
    return this.updates.slice(after);
  }
}

async function follow() {
  const network = new Network();
  const seen = { version: 0, connected: true, gone: 0 };
  const feed = new Feed(
    {
      after: () => seen.version,
      token: () => "aa",
      update: ({ version }) => Object.assign(seen, { version }),
      connected: (connected) => Object.assign(seen, { connected }),
      gone: () => seen.gone++,
    },
    network,
  );
  onTestFinished(() => feed.close());
  await pass(1);
  return { network, seen, feed };
}

test("a healthy socket brings the updates, with no poll and no second socket", async () => {
  const { network, seen } = await follow();
  network.move();
  expect(seen.version).toBe(1);
  await pass(60_000);
  expect([network.polls, network.sockets.length]).toEqual([0, 1]);
  expect(network.sockets[0].hellos[0]).toEqual({ type: "hello", token: "aa" });
});

test.each([
  ["refusing", 8],
  ["refusing", 600],
  ["silent", 8],
  ["silent", 600],
] as const)("a %s outage of %i s is reported, and over within 2 s", async (state, seconds) => {
  const { network, seen } = await follow();
  network.cut(state);
  network.move();
  await pass(seconds * 1000);
  expect(seen).toMatchObject({ version: 0, connected: false });
  expect(network.sockets).toHaveLength(1);
  network.state = "up";
  await pass(2000);
  expect(seen).toMatchObject({ version: 1, connected: true });
  expect(network.sockets.at(-1)?.alive).toBe(true);
  expect(network.recovered).toHaveBeenCalled();
});

test("polls keep play going while sockets get no answer, and stop when one does", async () => {
  const { network, seen } = await follow();
  network.cut("no sockets");
  network.move();
  await pass(60_000);
  expect(seen).toMatchObject({ version: 1, connected: true });
  expect(network.sockets.length).toBeLessThan(10);
  network.state = "up";
  await pass(16_000);
  const { polls } = network;
  network.move();
  await pass(60_000);
  expect([seen.version, network.polls]).toEqual([2, polls]);
});

test("a change of network is checked within a second", async () => {
  const { network, seen } = await follow();
  network.cut("no sockets");
  network.move();
  windowEvents.dispatchEvent(new Event("online"));
  await pass(1000);
  expect(seen.version).toBe(1);
});

test.each(["socket", "poll"])("a table that the %s finds missing ends the feed", async (way) => {
  const { network, seen } = await follow();
  network.missing = true;
  network.sockets[0].close(way === "socket" ? 4404 : 1006);
  await pass(60_000);
  expect([seen.gone, vi.getTimerCount()]).toEqual([1, 0]);
});

test("a closed feed is silent", async () => {
  const { network, seen, feed } = await follow();
  feed.close();
  network.move();
  await pass(60_000);
  expect([seen.version, network.polls, network.sockets[0].alive]).toEqual([0, 0, false]);
});

const TURN = { version: 1, action: { type: "place", column: 0 } } as const;

test("a move is answered by its id, however long a living socket takes", async () => {
  const { network, feed } = await follow();
  const [socket] = network.sockets;
  const [taken, refused] = [feed.act("aa", TURN), feed.act("aa", TURN).catch((error) => error)];
  await pass(20_000);
  socket.push({ type: "refused", id: 2, status: 409, code: "stale_version", detail: "stale" });
  socket.push({ id: 1, updates: [updateOf({ type: "placed" }, viewOf({ version: 2 }))] });
  expect(socket.moves[0]).toEqual({ type: "act", id: 1, token: "aa", ...TURN });
  expect(await taken).toBe(2);
  expect(await refused).toMatchObject({ code: "stale_version", status: 409 });
});

test("a move into a dead socket fails soon, and its repeat takes another way", async () => {
  const { network, feed } = await follow();
  feed.hello();
  expect(feed.live).toBe(true);
  network.cut("no sockets");
  const failed = vi.fn();
  feed.act("aa", TURN).catch(failed);
  await pass(3000);
  expect(failed.mock.calls[0][0].temporary).toBe(true);
  expect(feed.live).toBe(false);
});
