import "../testing/page";
import "fake-indexeddb/auto";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { beforeEach, describe, expect, test, vi } from "vitest";
import { ApiError } from "../api/errors";
import { host } from "../api/host";
import type { View } from "../api/types";
import { type ExportedTable, exportTables, importTables, transact } from "../device/database";
import { changeSettings, settings } from "../shell/settings";
import { site } from "../shell/site";
import { keysUnder, load, remove, save } from "../shell/storage";
import { forgetGame, savedGame, savedGames, seating } from "../table/saved";
import { collect } from "./collect";
import { readBackup, writeBackup } from "./file";
import { KINDS, NOT_BACKED_UP } from "./kinds";
import { restore } from "./restore";

vi.mock("../api/host", () => ({ host: { view: vi.fn() } }));

const NOTHING = { added: 0, updated: 0, diverged: 0, leftOut: 0, settings: false, progress: false };
const MISTAKES = { count: [1, 2], cost: [0.1, 0.2] };
const GAME = {
  ...{ game: "knucklebones", mode: "normal", bots: [null, "easy"], online: false, seats: [0] },
  ...{ names: ["Zoë 🎲", "Easy bot"], scores: [0, 0], over: false, winner: null, helped: false },
  at: 1_790_000_000,
};

function logOf(id: string, moves: string): ExportedTable {
  const events = [...moves].map((move, at) => ({ at, body: JSON.stringify({ move }) }));
  return { id, secret: "ab", over: false, dueAt: null, tokenHashes: { 0: "cd" }, events };
}

/** An id that begins with 0 is on the device, and gets a log with one event a letter. */
async function play(id: string, moves: string, more = {}) {
  save(`game.${id}`, { ...GAME, version: moves.length, ...more });
  save(`seat.${id}`, { tokens: [`token of ${id}`, null] });
  if (id.startsWith("0")) await importTables([logOf(id, moves)]);
}

async function newDevice() {
  for (const key of keysUnder("")) remove(key);
  await transact("readwrite", (all) =>
    Promise.all([all.objectStore("tables").clear(), all.objectStore("events").clear()]),
  );
}

/** The backup of this device, which then becomes an empty one. */
async function leave(): Promise<string> {
  const text = await writeBackup(await collect()).text();
  await newDevice();
  return text;
}

const open = async (text: BlobPart) => restore(await readBackup(new Blob([text])));
const everything = async () => ({
  stored: Object.fromEntries(keysUnder("").map((key) => [key, load(key)])),
  tables: await exportTables(),
});

function serverAt(origin: string, answer: "has" | "lacks" | "silent") {
  vi.stubGlobal("location", { origin });
  vi.mocked(host.view).mockImplementation(async () => {
    if (answer === "has") return {} as View;
    throw new ApiError("", "", answer === "lacks" ? 404 : 0);
  });
}

beforeEach(async () => {
  vi.useRealTimers();
  vi.restoreAllMocks();
  site.static = false;
  serverAt("http://localhost:8000", "has");
  await newDevice();
});

describe("merging", () => {
  test("a new device gets everything, and a second restore changes nothing", async () => {
    await play("0a", "abc");
    await play("far", "abcd", { over: true, winner: 0 });
    save("mistakes.far", MISTAKES);
    save("plan.highdice", { opponent: "human", bestOf: 3 });
    save("settings", { name: "Zoë" });
    const before = await everything();
    const file = await leave();
    expect(await open(file)).toEqual({ ...NOTHING, added: 2, settings: true });
    expect(await everything()).toEqual(before);
    expect(settings.value.name).toBe("Zoë");
    expect(await open(file)).toEqual(NOTHING);
    expect(await everything()).toEqual(before);
  });

  test("what the first release stored comes through", async () => {
    const path = new URL("../../../tests/released/data/browser.json", import.meta.url);
    Object.assign(localStorage, JSON.parse(readFileSync(path, "utf8")).localStorage);
    const read = () => [
      savedGames().map((game) => [game, seating(game.id), load(`mistakes.${game.id}`)]),
      ["settings", "plan.highdice", "kit", "faceToFace"].map(load),
    ];
    const before = read();
    expect(await open(await leave())).toMatchObject({ added: 4 });
    expect(read()).toEqual(before);
  });

  test.each(["0a", "far"])("a backup takes game %s forward and never back", async (id) => {
    await play(id, "ab", { over: true, at: GAME.at + 999 });
    save(`mistakes.${id}`, MISTAKES);
    const older = await leave();
    // The ending was taken back, on a device whose clock is behind.
    await play(id, "abcd");
    const latest = await everything();
    const newer = await leave();
    await open(older);
    expect(await open(newer)).toEqual({ ...NOTHING, updated: 1 });
    expect(await everything()).toEqual(latest);
    expect(await open(older)).toEqual(NOTHING);
    expect(await everything()).toEqual(latest);
  });

  test("a game with no version stays finished", async () => {
    await play("far", "ab", { at: GAME.at + 999 });
    const file = await leave();
    await play("far", "", { version: undefined, over: true });
    expect(await open(file)).toEqual(NOTHING);
    expect(savedGame("far")?.over).toBe(true);
  });

  test("a game that went two ways stays as it is here", async () => {
    await play("0a", "abXYZ", { over: true });
    save("mistakes.0a", MISTAKES);
    const file = await leave();
    await play("0a", "abc");
    const before = await everything();
    expect(await open(file)).toEqual({ ...NOTHING, diverged: 1 });
    expect(await everything()).toEqual(before);
  });

  test("the opponent's backup does not change which seat is ours", async () => {
    await play("far", "abcd");
    const file = await leave();
    await play("far", "ab", { seats: [1] });
    save("seat.far", { tokens: [null, "ours"] });
    await open(file);
    expect(savedGame("far")).toMatchObject({ version: 4, seats: [1] });
    expect(seating("far").tokens).toEqual([null, "ours"]);
  });

  test("settings that were chosen here stay", async () => {
    changeSettings({ name: "Zoë", sound: true, coach: true });
    const file = await leave();
    changeSettings({ name: "", sound: false });
    await open(file);
    expect(load("settings")).toEqual({ name: "Zoë", sound: false, coach: true });
  });

  test("a rematch that was never opened comes along", async () => {
    await play("0a", "ab", { over: true, rematch: "0b" });
    await play("0b", "a");
    remove("game.0b");
    const before = await everything();
    expect(await open(await leave())).toEqual({ ...NOTHING, added: 1 });
    expect(await everything()).toEqual(before);
  });
});

test.each([
  ["the static app", true, "http://localhost:8000", "has", false],
  ["the same server at another address", false, "http://192.168.1.5:8000", "has", true],
  ["another server at the same address", false, "http://localhost:8000", "lacks", false],
  ["the same address, offline", false, "http://localhost:8000", "silent", true],
  ["another address, offline", false, "https://dice.example", "silent", false],
] as const)("a server's games in %s", async (_, isStatic, origin, answer, taken) => {
  await play("0a", "ab");
  await play("far", "ab");
  const file = await leave();
  site.static = isStatic;
  serverAt(origin, answer);
  expect(await open(file)).toEqual({ ...NOTHING, added: taken ? 2 : 1, leftOut: taken ? 0 : 1 });
  expect(keysUnder("").filter((key) => key.endsWith(".far"))).toHaveLength(taken ? 2 : 0);
});

describe("what stays out of a backup", () => {
  test("undeclared keys and fields, forgotten games, and games that cannot be played", async () => {
    await play("0kept", "ab", { profileKey: "private" });
    save("profile", "private");
    save("keptOnDevice", true);
    await play("0forgotten", "ab");
    forgetGame("0forgotten");
    save("game.0logless", GAME);
    save("game.broken", { names: [] });
    const file = await leave();
    expect(file).not.toMatch(/private|keptOnDevice|forgotten|logless|broken/);
    expect(await open(file)).toEqual({ ...NOTHING, added: 1 });
  });

  test("each key that the app saves is declared, one way or the other", () => {
    const sources = import.meta.glob<string>(["../**/*.{ts,tsx}", "!../**/*.test.ts"], {
      query: "?raw",
      import: "default",
      eager: true,
    });
    const saves = Object.values(sources)
      .join()
      .matchAll(/\b(?:save|keep)\(["`](\w+)/g);
    const saved = new Set(Array.from(saves, ([, key]) => key));
    const declared = [...KINDS.map(({ key }) => key.split(".")[0]), ...NOT_BACKED_UP];
    expect(saved).toContain("settings");
    expect([...saved].filter((key) => !declared.includes(key))).toEqual([]);
  });
});

describe("files", () => {
  let file: string;
  beforeEach(async () => {
    await play("0a", "abc");
    await play("far", "ab");
    file = await leave();
  });

  /** Changes the contents, and gives them a checksum that fits. */
  function resealed(from: string, to: string): string {
    const whole = JSON.parse(file.replace(from, to));
    const sha256 = createHash("sha256").update(JSON.stringify(whole.contents)).digest("hex");
    return JSON.stringify({ ...whole, sha256 });
  }

  test.each<[string, string, () => BlobPart]>([
    ["a record", "other", () => "game: knucklebones\n\n4a 3b"],
    ["other JSON", "other", () => "null"],
    ["a picture", "other", () => new Uint8Array([0xff, 0xd8, 0xff, 0xe0, 0])],
    ["an empty file", "cut", () => ""],
    ["half a file", "cut", () => file.slice(0, file.length / 2)],
    ["all but a byte", "cut", () => file.slice(0, -1)],
    ["a changed name", "damaged", () => file.replace("Easy", "Hard")],
    ["a lost quote", "damaged", () => file.replace('"Easy', "Easy")],
    ["a later version", "newer", () => file.replace('"version":1', '"version":2')],
    ["an unknown kind", "newer", () => resealed('"seat.far"', '"trophies"')],
    ["a wrong type", "damaged", () => resealed('"seats":[0]', '"seats":[7]')],
    ["a date out of range", "damaged", () => resealed(`${GAME.at}`, "1e99")],
    ["an id that is a path", "damaged", () => resealed('"game.far"', '"game.../kit"')],
    ["a game with no log", "damaged", () => resealed('"id":"0a"', '"id":"0b"')],
    ["a broken log", "damaged", () => resealed('"secret":"ab"', '"secret":1')],
  ])("%s is refused as %s", async (_, code, make) => {
    await expect(open(make())).rejects.toMatchObject({ code });
    expect(await everything()).toEqual({ stored: {}, tables: [] });
  });

  test("a huge file is refused unread", async () => {
    await expect(readBackup({ size: 3e9 } as Blob)).rejects.toMatchObject({ code: "huge" });
  });

  test.each(["utf8", "utf16le"] as const)("one that an editor saved as %s is read", async (as) => {
    const indented = JSON.stringify(JSON.parse(file), null, 2).replaceAll("\n", "\r\n");
    expect(await open(Buffer.from(`\ufeff${indented}\r\n`, as))).toMatchObject({ added: 2 });
  });

  test.each([0, 1, 2, "logs"])("storage that fills up at write %s is put back", async (at) => {
    await play("0a", "a");
    save("mistakes.0a", MISTAKES);
    const before = await everything();
    const full = () => {
      throw new DOMException("", "QuotaExceededError");
    };
    const storage = Object.getPrototypeOf(localStorage);
    const { setItem } = storage;
    let writes = 0;
    vi.spyOn(storage, "setItem").mockImplementation((...args) =>
      writes++ === at ? full() : setItem.apply(localStorage, args),
    );
    if (at === "logs") vi.spyOn(IDBObjectStore.prototype, "put").mockImplementation(full);
    await expect(open(file)).rejects.toMatchObject({ code: "full" });
    expect(await everything()).toEqual(before);
  });
});
