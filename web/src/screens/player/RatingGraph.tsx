/** The rating after each game, in a band of one deviation to either side. A game is one unit wide. */

import { useState } from "preact/hooks";
import type { Schemas } from "../../api/types";
import { ratingText } from "../../club/rating";
import { date, t } from "../../shell/language";
import { scaleOf } from "./scale";

const KEY_STEPS: Record<string, number> = {
  ArrowLeft: -1,
  ArrowDown: -1,
  ArrowRight: 1,
  ArrowUp: 1,
  Home: -Infinity,
  End: Infinity,
};

interface Props {
  /** At least two. */
  points: Schemas["RatingPoint"][];
  /** How many games had been played at the last point. */
  games: number;
}

export function RatingGraph({ points, games }: Props) {
  const last = points.length - 1;
  const [at, setAt] = useState(last);
  const { low, high, lines } = scaleOf(points.map(({ rating }) => rating));
  const y = (rating: number) => (100 * (high - rating)) / (high - low);
  const edge = (side: number) =>
    points.map(({ rating, deviation }, x) => `${x} ${y(rating + side * deviation)}`);

  const go = (to: number) => setAt(Math.max(0, Math.min(last, Math.round(to))));
  const pick = (event: PointerEvent) => {
    const box = (event.currentTarget as Element).getBoundingClientRect();
    go(((event.clientX - box.left) / box.width) * last);
  };
  const step = (event: KeyboardEvent) => {
    if (!KEY_STEPS[event.key] || event.altKey || event.metaKey) return;
    event.preventDefault();
    go(at + KEY_STEPS[event.key]);
  };
  const point = points[at];
  const said = { rating: ratingText({ rating: point.rating }), game: games - last + at };
  const reading = said.game
    ? t("{rating} after game {game}, on {day}", { ...said, day: date(point.at * 1000) })
    : t("{rating} before the first game", said);
  return (
    <figure class="rating-graph">
      <div class="rating-well">
        {lines.map((line) => (
          <span key={line} class="rating-level" style={{ top: `${y(line)}%` }} aria-hidden="true">
            {ratingText({ rating: line })}
          </span>
        ))}
        <div
          class="rating-plot"
          role="slider"
          tabIndex={0}
          aria-label={t("The rating, game by game")}
          aria-valuemin={games - last}
          aria-valuemax={games}
          aria-valuenow={said.game}
          aria-valuetext={reading}
          onPointerDown={pick}
          onPointerMove={pick}
          onPointerLeave={({ pointerType }) => pointerType === "mouse" && go(last)}
          onKeyDown={step}
        >
          <svg viewBox={`0 0 ${last} 100`} preserveAspectRatio="none" aria-hidden="true">
            <path class="rating-band" d={`M${[...edge(1), ...edge(-1).reverse()].join("L")}z`} />
            <path class="rating-line" d={`M${edge(0).join("L")}`} />
          </svg>
          <span
            class="rating-peg"
            style={{ left: `${(100 * at) / last}%`, top: `${y(point.rating)}%` }}
          />
        </div>
      </div>
      <figcaption>{reading}</figcaption>
    </figure>
  );
}
