/** The counted games over time: a dot for each game, and a line for the trend. */

import { percent } from "../../coach/wording";
import mistakesReader from "../../reviews/reader";
import { keptOf } from "../../reviews/readers";
import { number, t, tn } from "../../shell/language";
import { useRemembered } from "../../shell/place";
import type { Counted } from "../../skill/counted";
import { GAMES_FOR_A_TREND, levelOver, trend } from "../../skill/estimate";
import { Choice } from "../../ui/Choice";
import { dayOf } from "../games/GameList";
import { TRENDS } from "./words";

/** With more games than this, a dot stands for several. */
const MOST_DOTS = 60;
/** The line takes in a dot and this many on each side. */
const SMOOTHING = 4;

type Measure = "level" | "count" | "cost";

const MEASURES = [
  ["level", t("Level")],
  ["count", t("Mistakes")],
  ["cost", t("Their cost")],
] as const;
const SCALES = {
  level: { step: 50, hint: t("Higher is better."), label: (value: number) => number(value) },
  count: { step: 2, hint: t("Fewer is better."), label: (value: number) => number(value) },
  cost: {
    step: 0.1,
    hint: t("This is the chance to win that you gave up in a game. Lower is better."),
    label: percent,
  },
};

/** `games` are newest first. */
export function Progress({ games }: { games: Counted[] }) {
  const [measure, setMeasure] = useRemembered<Measure>("measure", "level");
  const { step, hint, label } = SCALES[measure];
  const ordered = games.toReversed();
  const size = Math.ceil(ordered.length / MOST_DOTS);
  const groups = Array.from({ length: Math.ceil(ordered.length / size) }, (_, index) =>
    ordered.slice(index * size, (index + 1) * size),
  );
  const dots = groups.map((group) => measured(measure, group));
  const line = groups.map((_, at) => {
    const [from, to] = [Math.max(at - SMOOTHING, 0), at + SMOOTHING + 1];
    return measure === "level"
      ? levelOver(groups.slice(from, to).flat())
      : mean(dots.slice(from, to));
  });
  const top = step * Math.max(Math.ceil(Math.max(...dots) / step), 2);
  const x = (at: number) => (100 * (at + 0.5)) / dots.length;
  const y = (value: number) => 100 * (1 - value / top);
  const moved = trend(games);
  return (
    <section class="skill-progress panel stack">
      <h2>{t("Over time")}</h2>
      <p data-trend={moved?.way}>
        {moved
          ? TRENDS[moved.way](moved.games)
          : tn(
              "Play {count} more game to see your trend.",
              "Play {count} more games to see your trend.",
              GAMES_FOR_A_TREND - games.length,
            )}
      </p>
      <Choice label={t("What to plot")} options={MEASURES} value={measure} onChange={setMeasure} />
      <div
        class="skill-plot"
        role="img"
        aria-label={tn("A plot of {count} game", "A plot of {count} games", games.length)}
      >
        {[top, top / 2, 0].map((value) => (
          <span key={value} class="skill-gridline" style={{ top: `${y(value)}%` }}>
            <span>{label(value)}</span>
          </span>
        ))}
        {dots.map((value, at) => (
          <span key={at} class="skill-dot" style={{ left: `${x(at)}%`, top: `${y(value)}%` }} />
        ))}
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          <polyline points={line.map((value, at) => `${x(at)},${y(value)}`).join(" ")} />
        </svg>
        <span class="skill-days">
          <span>{dayOf(ordered[0].game.at)}</span>
          <span>{dayOf(games[0].game.at)}</span>
        </span>
      </div>
      <p class="hint">
        {size > 1
          ? tn(
              "A dot is the average of {count} game, and the line is the trend.",
              "A dot is the average of {count} games, and the line is the trend.",
              size,
            )
          : t("A dot is one game, and the line is the trend.")}{" "}
        {hint}
      </p>
    </section>
  );
}

function measured(measure: Measure, games: Counted[]): number {
  if (measure === "level") return levelOver(games);
  if (measure === "cost") return mean(games.map(({ lost }) => lost));
  return mean(games.map(({ game }) => keptOf(mistakesReader, game)?.count[game.seats[0]] ?? 0));
}

function mean(values: number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}
