/**
 * A player's skill from what their decisions gave up. docs/analysis.md has the method.
 *
 * This file imports nothing, so that Node can run it on the games of bots.
 */

/** One player's decisions in one game. */
export interface Decided {
  count: number;
  /** The chance to win that they gave up, in all. */
  lost: number;
}

export interface Estimate {
  /** From 0 to 100, which is play without a fault. */
  level: number;
  /** The true level lies between these nine times in ten. */
  low: number;
  high: number;
  games: number;
  decisions: number;
}

export type Trend = "rising" | "falling" | "steady";

/** The level rests on this many of the latest games, so that it follows a player who improves. */
export const RECENT_GAMES = 20;
export const GAMES_FOR_A_TREND = 6;
/** Giving up this much more a decision halves the level. */
const HALVING_LOSS = 0.025;
/** 90% of a normal distribution lies within this many standard deviations. */
const Z = 1.645;
/** The usual dispersion counts for as much as this many of the player's own games. */
const PRIOR_GAMES = 6;

export function levelOf(lossPerDecision: number): number {
  return 100 * 0.5 ** (lossPerDecision / HALVING_LOSS);
}

/** The level of these games alone. */
export function levelOver(games: readonly Decided[]): number {
  return levelOf(measure(games).loss);
}

/** `games` are newest first, and each has a decision. */
export function estimate(games: readonly Decided[]): Estimate | undefined {
  const recent = games.slice(0, RECENT_GAMES);
  if (!recent.length) return undefined;
  const { loss, decisions, dispersion } = measure(recent);
  // A score interval: the losses from which the observed one is at most Z deviations away.
  const step = (Z * Z * dispersion) / decisions;
  const middle = loss + step / 2;
  const reach = Math.sqrt(step * loss + (step * step) / 4);
  return {
    level: levelOf(loss),
    low: levelOf(middle + reach),
    high: levelOf(Math.max(middle - reach, 0)),
    games: recent.length,
    decisions,
  };
}

/** The newer half of the latest games beside the older. A change within chance is "steady". */
export function trend(games: readonly Decided[]): { way: Trend; games: number } | undefined {
  if (games.length < GAMES_FOR_A_TREND) return undefined;
  const half = Math.min(Math.floor(games.length / 2), RECENT_GAMES);
  const now = measure(games.slice(0, half));
  const before = measure(games.slice(half, 2 * half));
  const gain = before.loss - now.loss;
  const real = Math.abs(gain) > Z * Math.sqrt(now.variance + before.variance);
  return { way: real ? (gain > 0 ? "rising" : "falling") : "steady", games: half };
}

/** Of players with a known loss per decision, the one whose level is nearest. */
export function nearest<Id extends string>(level: number, losses: Record<Id, number>): Id {
  const distance = (id: Id) => Math.abs(levelOf(losses[id]) - level);
  return (Object.keys(losses) as Id[]).sort((one, other) => distance(one) - distance(other))[0];
}

/**
 * The variance of a game's loss is `dispersion` times its mean. It is measured between whole games,
 * because one fault is often repeated within a game.
 */
function measure(games: readonly Decided[]) {
  const decisions = sum(games.map(({ count }) => count));
  const loss = sum(games.map(({ lost }) => lost)) / decisions;
  // Weaker players make larger mistakes as well as more. This curve is fitted to the bots.
  const usual = Math.max(0.85 * Math.sqrt(loss), 0.02);
  const scatter = sum(games.map(({ count, lost }) => (lost - loss * count) ** 2));
  const own = loss ? scatter / ((loss * decisions) / games.length) : 0;
  const dispersion = (own + PRIOR_GAMES * usual) / (games.length - 1 + PRIOR_GAMES);
  return { loss, decisions, dispersion, variance: (dispersion * loss) / decisions };
}

function sum(values: number[]): number {
  return values.reduce((total, value) => total + value, 0);
}
