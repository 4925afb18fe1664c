import "../testing/page";
import { expect, test, vi } from "vitest";
import { pass } from "../testing/page";
import { httpTransport } from "./http";
import { reachable } from "./reachable";

function answerWith(answer: typeof fetch) {
  const fetch = vi.fn(answer);
  vi.stubGlobal("fetch", fetch);
  return fetch;
}

test("a request carries the language and the token, and an id cannot leave its path", async () => {
  const fetch = answerWith(async () => Response.json(1));
  expect(await httpTransport().seat("../x?", "aa")).toBe(1);
  const [path, init] = fetch.mock.calls[0];
  expect(path).toBe("/api/tables/..%2Fx%3F/seat");
  expect(init?.headers).toEqual({ "Accept-Language": "en", Authorization: "Bearer aa" });
});

test("a refusal keeps its text, code and line", async () => {
  const problem = { detail: "there is no column D", code: "no_column", line: 4 };
  answerWith(async () => Response.json(problem, { status: 422 }));
  await expect(httpTransport().reviewRecord(new Blob([""]))).rejects.toMatchObject({
    ...{ message: problem.detail, code: "no_column", line: 4 },
    ...{ status: 422, temporary: false },
  });
});

test.each([
  ["<html>", 502, "unreachable", true],
  ["<html>", 500, "unexpected_answer", false],
  ['{"id": ', 200, "cut_short", true],
])("the answer %s with status %i is %s", async (body, status, code, temporary) => {
  answerWith(async () => new Response(body, { status }));
  await expect(httpTransport().view("t1")).rejects.toMatchObject({ code, temporary });
  expect(reachable.value).toBe(status !== 502);
});

test("a move that an outage swallowed fails as soon as the server answers again", async () => {
  const host = httpTransport();
  answerWith((_, init) => new Promise((_, fail) => init?.signal?.addEventListener("abort", fail)));
  const failed = vi.fn();
  host.act("t1", "aa", { version: 1, action: { type: "resign" } }).catch(failed);
  host.server?.ping().catch(() => {});
  await pass(5000);
  expect([reachable.value, failed.mock.calls.length]).toEqual([false, 0]);
  answerWith(async () => Response.json({}));
  await host.server?.ping();
  await pass();
  expect([reachable.value, failed.mock.calls.length]).toEqual([true, 1]);
});
