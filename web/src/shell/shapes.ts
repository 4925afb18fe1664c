/** The plain values that stored data is made of, as valibot checks them. */

import * as v from "valibot";

export const text = v.pipe(v.string(), v.maxLength(1000));
export const amount = v.pipe(v.number(), v.finite());
export const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
/** Seconds since 1970, within what a `Date` can show. */
export const moment = v.pipe(amount, v.minValue(0), v.maxValue(1e12));
export const tableId = v.pipe(v.string(), v.regex(/^[\w-]{1,64}$/));

export const pair = <Shape extends v.GenericSchema>(shape: Shape) => v.strictTuple([shape, shape]);
