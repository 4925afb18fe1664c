/** The stored tries, as a backup holds them. */

import * as v from "valibot";
import { GAMES } from "../api/types";
import { tableId } from "../shell/shapes";
import { isDay } from "./days";
import type { Try } from "./tries";

const between = (low: number, high: number) =>
  v.pipe(v.number(), v.minValue(low), v.maxValue(high));
const few = (low: number, high: number) =>
  v.pipe(v.array(v.pipe(between(low, high), v.integer())), v.maxLength(20));

const oneTry = v.object({
  at: between(0, 1e10),
  zone: between(-1440, 1440),
  scores: few(-1000, 1000),
  counted: v.optional(v.boolean()),
  columns: v.optional(few(0, 2)),
  key: v.optional(v.pipe(v.string(), v.regex(/^[0-9a-f]{32}$/))),
  table: v.optional(tableId),
} satisfies Record<keyof Try, v.GenericSchema>);

export const triesShape = v.record(
  v.pipe(v.string(), v.check(isDay)),
  v.record(v.picklist(GAMES.map(([name]) => name)), oneTry),
);
