/** What `reader.ts` stores, for the backup. */

import * as v from "valibot";
import { HABITS } from "../screens/skill/words";
import { amount, count } from "../shell/shapes";
import type { HabitCost } from "./counted";

const lost = v.pipe(amount, v.minValue(0));
const habit = v.picklist(Object.keys(HABITS) as HabitCost["habit"][]);

export const decisionsShape = v.union([
  v.literal("none"),
  v.object({ count, lost, habits: v.array(v.object({ habit, count, lost })) }),
]);
