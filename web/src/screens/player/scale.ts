const STEPS = [25, 50, 100, 200, 500, 1000];
const MOST_LINES = 4;
const LEAST_MARGIN = 30;

/** The span of a graph that shows these ratings, and the round ratings that get a line in it. */
export function scaleOf(ratings: number[]): { low: number; high: number; lines: number[] } {
  const [least, most] = [Math.min(...ratings), Math.max(...ratings)];
  const margin = Math.max(LEAST_MARGIN, (most - least) / 4);
  const [low, high] = [least - margin, most + margin];
  const step = STEPS.find((each) => (high - low) / each <= MOST_LINES) ?? 2000;
  const lines = [];
  // A line's label stands above it, and needs room there.
  const top = high - (high - low) / 8;
  for (let line = Math.ceil(low / step) * step; line <= top; line += step) lines.push(line);
  return { low, high, lines };
}
