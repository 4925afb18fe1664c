import "../testing/page";
import { expect, test } from "vitest";
import { routed } from "./routing";
import type { TableRequest, Transport } from "./transport";

const [SERVERS, DEVICES] = ["a".repeat(20), `0${"a".repeat(20)}`];

/** Answers every request with its own name. */
const named = (name: string) => new Proxy({}, { get: () => async () => name }) as Transport;
const table = (opponent: string): TableRequest => ({
  game: "knucklebones",
  seats: ["human", opponent],
});

test.each([
  [false, "server"],
  [true, "device"],
])("kept on the device: %s. A table stays with its host", async (kept, usual) => {
  const host = routed(named("device"), named("server"), () => kept);
  expect(await host.view(SERVERS)).toBe("server");
  expect(await host.view(DEVICES)).toBe("device");
  expect(await host.create(table("invite"))).toBe("server");
  expect(await host.create(table("human"))).toBe(usual);
  expect(await host.analyse("")).toBe(usual);
});

test("with no server, a server's game is elsewhere, which is not gone", async () => {
  const host = routed(named("device"), undefined, () => true);
  await expect(host.view(SERVERS)).rejects.toMatchObject({ code: "elsewhere", status: 421 });
  expect(host.server).toBeUndefined();
});
