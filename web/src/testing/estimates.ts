/** For Python's tests: reads a list of players' games, and prints the page's figures for each. */

import { readFileSync } from "node:fs";
import { type Decided, estimate, levelOf, trend } from "../skill/estimate.ts";

const { players, losses }: { players: Decided[][]; losses: number[] } = JSON.parse(
  readFileSync(0, "utf8"),
);
const estimates = players.map((games) => ({ ...estimate(games), trend: trend(games)?.way }));
console.log(JSON.stringify({ estimates, levels: losses.map(levelOf) }));
