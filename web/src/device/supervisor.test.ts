import "../testing/page";
import { beforeEach, expect, test, vi } from "vitest";
import { page, pass, windowEvents } from "../testing/page";
import type { FromWorker, ToWorker } from "./messages";
import { deviceStatus } from "./status";
import { type Asker, Supervisor } from "./supervisor";

class FakeWorker {
  asked: string[] = [];
  stuck = false;
  ended = false;
  onmessage?: (event: { data: FromWorker }) => void;
  onerror?: (event: object) => void;

  postMessage(message: ToWorker): void {
    if (message.type === "ask") this.asked.push(message.call.method);
    if (message.type === "ping" && !this.stuck) this.say({ type: "pong" });
  }

  terminate(): void {
    this.ended = true;
  }

  say(data: FromWorker): void {
    this.onmessage?.({ data });
  }
}

let workers: FakeWorker[];
let supervisor: Supervisor;

beforeEach(() => {
  const own: FakeWorker[] = [];
  workers = own;
  const spawn = () => own[own.push(new FakeWorker()) - 1] as unknown as Worker;
  supervisor = new Supervisor(spawn, { base: "", language: "en" });
});

function ask(method: string, rest: Partial<Asker> = {}) {
  const hear = vi.fn();
  const call = () => ({ method, table: "", token: "", body: new Uint8Array() });
  return { hear, withdraw: supervisor.ask({ call, hear, ...rest }) };
}

test("a stuck worker is replaced, and the next gets each open request but an action", async () => {
  const [lost, review] = [vi.fn(), ask("reviewTable")];
  ask("act", { lost });
  ask("coach").withdraw();
  workers[0].say({ type: "ready" });
  await pass(60_000);
  expect(workers).toMatchObject([{ asked: ["reviewTable", "act"], ended: false }]);

  workers[0].stuck = true;
  await pass(21_000);
  workers[1].say({ type: "ready" });
  expect(workers).toMatchObject([{ ended: true }, { asked: ["reviewTable"] }]);
  expect(lost).toHaveBeenCalledOnce();
  workers[1].say({ type: "reply", number: 1, json: '{"answer":7}' });
  expect(review.hear).toHaveBeenCalledExactlyOnceWith({ answer: 7 });
  expect(deviceStatus.value).toMatchObject({ wanted: false, fault: null, progress: null });
});

test("a slow device gets longer each time, and a hidden page's worker is left alone", async () => {
  ask("reviewTable");
  workers[0].stuck = page.hidden = true;
  await pass(600_000);
  expect(workers).toHaveLength(1);
  page.hidden = false;
  await pass(21_000);
  workers[1].stuck = true;
  await pass(39_000);
  expect(workers).toHaveLength(2);
});

test("a worker that keeps crashing is reported, and trying again keeps the request", () => {
  ask("view");
  for (let crashes = 0; crashes < 3; crashes++) workers[crashes].onerror?.({ message: "oom" });
  expect([workers.length, deviceStatus.value.fault]).toEqual([3, "crashes"]);
  supervisor.tryAgain();
  workers[3].say({ type: "ready" });
  expect([workers[3].asked, deviceStatus.value.fault]).toEqual([["view"], null]);
});

test("a download that stalls or fails is reported until it goes on", async () => {
  ask("create");
  workers[0].say({ type: "progress", loaded: 1, total: 9 });
  await pass(30_000);
  expect(deviceStatus.value.fault).toBe("download");
  workers[0].say({ type: "progress", loaded: 2, total: 9 });
  expect(deviceStatus.value.fault).toBeNull();

  workers[0].say({ type: "download_failed" });
  expect([workers[0].ended, deviceStatus.value.fault]).toEqual([true, "download"]);
  windowEvents.dispatchEvent(new Event("online"));
  workers[1].say({ type: "ready" });
  expect([workers[1].asked, deviceStatus.value.fault]).toEqual([["create"], null]);
});

test("trying a pack again keeps the worker whose games are in memory", () => {
  ask("follow");
  workers[0].say({ type: "keeping", keeping: "blocked" });
  workers[0].say({ type: "ready" });
  workers[0].say({ type: "download_failed" });
  supervisor.tryAgain();
  expect(workers).toMatchObject([{ ended: false }]);
});
