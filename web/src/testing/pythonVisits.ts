/** Starts Python as a first visit does, and as later ones do. tests/runtime judges the output. */

import { fetchFile, startPythonInNode } from "../python/node.ts";
import type { Snapshot } from "../python/snapshots.ts";

const CHANCE = `
import json, random, secrets
from dicearena.hosting.requests import NewTable
from dicearena.knucklebones.selfplay import play_game
NewTable.model_validate_json('{"game": "knucklebones", "seats": ["human", "human"]}')
game = play_game(["master", "easy"], 1)
json.dumps({"chance": [random.random(), secrets.token_hex()], "scores": game[-1].after.scores})
`;

let kept: Snapshot | undefined;
let calls: string[] = [];
const snapshots = {
  read: async () => kept,
  async write(snapshot: Snapshot) {
    calls.push("write");
    kept = snapshot;
  },
  async forget() {
    calls.push("forget");
    kept = undefined;
  },
};

/** The first download of the weights breaks off. */
function flaky() {
  let broken = false;
  return async (url: string) => {
    const response = await fetchFile(url);
    if (broken || !url.includes("weights")) return response;
    broken = true;
    return new Response((await response.arrayBuffer()).slice(0, -100));
  };
}

async function visit() {
  calls = [];
  const progress: number[][] = [];
  const python = await startPythonInNode((...bytes) => progress.push(bytes), {
    snapshots,
    fetch: flaky(),
  });
  const failure = await python.load("weights").catch((error) => error.name);
  await Promise.all([python.load("weights"), python.load("numpy"), python.load("numpy")]);
  return { calls, progress, failure, ...JSON.parse(python.pyodide.runPython(CHANCE)) };
}

const visits = { first: await visit(), second: await visit(), third: await visit() };
kept?.memory.fill(0, 0, 4096);
console.log(JSON.stringify({ ...visits, damaged: await visit() }));
