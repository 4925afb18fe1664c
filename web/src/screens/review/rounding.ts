/** Whole percentages that still add up. */

/** A chance that is not certain is never rounded to 0 or 100. */
export function wholePercent(chance: number): number {
  const rounded = Math.round(Math.abs(chance) * 100);
  return chance > 1e-5 && chance < 1 - 1e-5 ? Math.min(Math.max(rounded, 1), 99) : rounded;
}

/** Whole numbers with this sum. Those nearest to a half go the other way, and a zero stays zero. */
export function roundToTotal(values: number[], total: number): number[] {
  const rounded = values.map(Math.round);
  const missing = total - rounded.reduce((sum, value) => sum + value, 0);
  const step = Math.sign(missing);
  for (let left = Math.abs(missing); left > 0; left--) {
    const owed = values.map((value, at) => (value ? step * (value - rounded[at]) : -Infinity));
    rounded[owed.indexOf(Math.max(...owed))] += step;
  }
  return rounded;
}
