/** Mistakes per game over time: a dot for each game, and a line for the trend. */

import type { ComponentChildren } from "preact";
import { percent } from "../../coach/wording";
import { number, rich, richN, t, tn } from "../../shell/language";
import { useRemembered } from "../../shell/place";
import { Choice } from "../../ui/Choice";
import { dayOf } from "./GameList";
import type { Played } from "./history";

/** With more games than this, a dot is the mean of several. */
const MOST_DOTS = 60;
/** The trend is the mean of a dot and of this many on each side. */
const SMOOTHING = 4;
const RECENT_GAMES = 10;
const MEASURES = [
  ["count", t("How many")],
  ["cost", t("What they cost")],
] as const;

export function Progress({ games }: { games: Played[] }) {
  const [measure, setMeasure] = useRemembered<"count" | "cost">("measure", "count");
  const judged = games.filter((game) => game.mistakes).reverse();
  const waiting = games.filter((game) => game.mistakes === undefined).length;
  const size = Math.max(Math.ceil(judged.length / MOST_DOTS), 1);
  const dots = Array.from({ length: Math.ceil(judged.length / size) }, (_, index) => {
    const group = judged.slice(index * size, (index + 1) * size);
    const value = mean(group.map(({ mistakes }) => mistakes?.[measure] ?? 0));
    return { value, helped: group.every((game) => game.helped) };
  });
  const values = dots.map(({ value }) => value);
  const trend = values.map((_, at) =>
    mean(values.slice(Math.max(at - SMOOTHING, 0), at + SMOOTHING + 1)),
  );
  const step = measure === "count" ? 2 : 0.1;
  const top = step * Math.max(Math.ceil(Math.max(0, ...values) / step), 2);
  const label = (value: number) =>
    measure === "cost" ? percent(value) : number(value, { maximumFractionDigits: 1 });
  const x = (at: number) => (100 * (at + 0.5)) / dots.length;
  const y = (value: number) => 100 * (1 - value / top);
  const recent = judged.slice(-RECENT_GAMES);
  const lately = label(mean(recent.map(({ mistakes }) => mistakes?.[measure] ?? 0)));
  return (
    <section class="games-progress panel stack">
      <h2>{t("Mistakes per game")}</h2>
      {judged.length > 0 && (
        <>
          <Choice label={t("Mistakes")} options={MEASURES} value={measure} onChange={setMeasure} />
          <div
            class="games-plot"
            role="img"
            aria-label={tn("A plot of {count} game", "A plot of {count} games", judged.length)}
          >
            {[top, top / 2, 0].map((value) => (
              <span key={value} class="games-level" style={{ top: `${y(value)}%` }}>
                <span>{label(value)}</span>
              </span>
            ))}
            {dots.map(({ value, helped }, at) => (
              <span
                key={at}
                class="games-dot"
                data-helped={helped || undefined}
                style={{ left: `${x(at)}%`, top: `${y(value)}%` }}
              />
            ))}
            <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
              <polyline points={trend.map((value, at) => `${x(at)},${y(value)}`).join(" ")} />
            </svg>
            <span class="games-days">
              <span>{dayOf(judged[0].at)}</span>
              <span>{dayOf(recent[recent.length - 1].at)}</span>
            </span>
          </div>
          <p>
            {recentText(measure, recent.length, <b>{lately}</b>)} {t("Lower is better.")}
          </p>
          <p class="hint">
            {size > 1
              ? tn(
                  "A dot is the average of {count} game, and the line is the trend.",
                  "A dot is the average of {count} games, and the line is the trend.",
                  size,
                )
              : t("A dot is one game, hollow if it was helped, and the line is the trend.")}
          </p>
        </>
      )}
      {waiting > 0 && (
        <p class="hint">
          {tn("Still looking at {count} game…", "Still looking at {count} games…", waiting)}
        </p>
      )}
      {!waiting && !judged.length && (
        <p>{t("Finish a game, and its mistakes are plotted here.")}</p>
      )}
    </section>
  );
}

function recentText(measure: "count" | "cost", games: number, value: ComponentChildren) {
  if (games === 1) {
    return measure === "cost"
      ? rich("Your last game: {value} of your chance to win.", { value })
      : rich("Your last game: {value}.", { value });
  }
  return measure === "cost"
    ? richN(
        "Your last {count} game, on average: {value} of your chance to win.",
        "Your last {count} games, on average: {value} of your chance to win.",
        games,
        { value },
      )
    : richN(
        "Your last {count} game, on average: {value}.",
        "Your last {count} games, on average: {value}.",
        games,
        { value },
      );
}

function mean(values: number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}
