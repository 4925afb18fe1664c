/** The shapes of stored data. A field that is not named here stays out of a backup. */

import * as v from "valibot";
import { GAMES } from "../api/types";
import type { Mistakes } from "../reviews/reader";
import type { Plan } from "../screens/start/plan";
import { amount, count, moment, pair, tableId, text } from "../shell/shapes";
import type { SavedGame, Seating } from "../table/saved";

/** Makes the compiler ask for each field that a stored type gains. */
type Fields<Stored> = Record<keyof Stored, v.GenericSchema>;

const side = v.picklist([0, 1]);
const sides = v.pipe(v.array(side), v.maxLength(2));
const flag = v.optional(v.boolean());

export const game = v.object({
  game: v.picklist(GAMES.map(([name]) => name)),
  mode: v.picklist(["normal", "practice", "entered", "tutorial"]),
  bots: pair(v.nullable(text)),
  online: v.boolean(),
  names: pair(text),
  seats: sides,
  scores: pair(amount),
  over: v.boolean(),
  winner: v.nullable(side),
  helped: v.boolean(),
  at: moment,
  version: v.optional(count),
  touched: flag,
  waiting: flag,
  turn: v.optional(side),
  clock: v.optional(amount),
  deadline: v.optional(moment),
  forfeit: v.optional(v.object({ reason: v.picklist(["resign", "timeout"]), loser: side })),
  calledOff: flag,
  series: v.optional(v.object({ best_of: count, wins: pair(count), winner: v.nullable(side) })),
  offers: v.optional(sides),
  rematch: v.optional(tableId),
  gone: flag,
  profile: v.optional(text),
  club: v.optional(v.picklist(["rated", "casual", "tournament"])),
} satisfies Fields<Omit<SavedGame, "id">>);

export type Game = v.InferOutput<typeof game>;

export const seat = v.object({
  tokens: pair(v.nullable(text)),
  own: v.optional(side),
  key: v.optional(text),
  commitment: v.optional(text),
  entropy: v.optional(text),
  since: v.optional(count),
  seen: v.optional(v.record(v.pipe(v.string(), v.digits()), v.union([amount, text]))),
} satisfies Fields<Seating>);

export const mistakes = v.union([
  v.literal("none"),
  v.object({ count: pair(count), cost: pair(amount) } satisfies Fields<Mistakes>),
]);

/** `shell/settings.ts` checks each value as it reads them, and ignores a name it does not know. */
export const settings = v.record(text, v.union([text, v.boolean(), amount]));

export const plan = v.partial(
  v.object({
    opponent: v.picklist(["bot", "human", "invite"]),
    level: text,
    bestOf: v.picklist([1, 3, 5]),
    clock: count,
    houseRules: v.array(text),
  } satisfies Fields<Plan>),
);

export const kit = v.record(text, text);
