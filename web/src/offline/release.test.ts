import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { listFiles } from "../../tools/serviceWorker.ts";
import { filesFor, NO_PAGE_HASH, type Release, showsApp } from "./release";

const served: Release = { files: [], entry: "", screens: ["table"], pageHash: NO_PAGE_HASH };
const paths = ["", "index.html", "table/abc", "api/bots", "healthz", "openapi.json", "other/"];

test("the served app answers for its screens, and leaves the rest to the server", () => {
  expect(paths.filter((path) => showsApp(served, path))).toEqual(["", "index.html", "table/abc"]);
});

test("the static app leaves its neighbours alone", () => {
  const written = { ...served, pageHash: "c0ffee" };
  expect(paths.filter((path) => showsApp(written, path))).toEqual(["", "index.html"]);
});

test("a player keeps the catalogues of their own language only", () => {
  const folder = mkdtempSync(join(tmpdir(), "built-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const name of ["assets", "runtime"]) mkdirSync(join(folder, name));
  const german = ["assets/de-1.js", "runtime/locale.de-2.bin"];
  const brazilian = ["assets/pt_BR-3.js", "runtime/locale.pt-BR-4.bin"];
  for (const path of [...german, ...brazilian, "index.html", "sw.js", "assets/font.woff"]) {
    writeFileSync(join(folder, path), path);
  }
  const chunks = new Map(Object.entries({ [german[0]]: "de", [brazilian[0]]: "pt_BR" }));
  const release = { ...served, files: listFiles(folder, chunks) };
  const kept = (language: string) => new Set(filesFor(release, language).map(({ path }) => path));
  expect(kept("en")).toEqual(new Set(["index.html"]));
  expect(kept("de")).toEqual(new Set(["index.html", ...german]));
  expect(kept("pt-BR")).toEqual(new Set(["index.html", ...brazilian]));
});
