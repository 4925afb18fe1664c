import type { ShownRating } from "../../api/club/ratings";
import { GAME_TITLES, type GameName, type Schemas } from "../../api/types";
import { ratingText } from "../../club/rating";
import { percent, t, tn } from "../../shell/language";
import { luckFreeText } from "./figures";
import { RatingGraph } from "./RatingGraph";

interface Props {
  game: GameName;
  rating: ShownRating;
  points: Schemas["RatingPoint"][];
}

/** A player's standing in one game. */
export function RatingCard({ game, rating, points }: Props) {
  const { games, provisional, luck_free: luckFree } = rating;
  if (!games) {
    return (
      <section class="rating-card rating-none panel">
        <h2>{GAME_TITLES[game]}</h2>
        <p class="hint">{t("No rated games yet")}</p>
      </section>
    );
  }
  return (
    <section class="rating-card club-mat">
      <header>
        <h2>{GAME_TITLES[game]}</h2>
        <b class="club-figure">{ratingText(rating)}</b>
        <p>{tn("{count} rated game", "{count} rated games", games)}</p>
        <p>
          {provisional
            ? t("provisional, ±{deviation}", { deviation: Math.round(rating.deviation) })
            : t("±{deviation}", { deviation: Math.round(rating.deviation) })}
        </p>
      </header>
      {points.length > 1 && <RatingGraph points={points} games={games} />}
      {luckFree && (
        <dl class="rating-scores">
          <div>
            <dt>{tn("Score in {count} game", "Score in {count} games", luckFree.games)}</dt>
            <dd>{percent(luckFree.score)}</dd>
          </div>
          <div>
            <dt>{t("Without luck")}</dt>
            <dd>{luckFreeText(luckFree.without_luck)}</dd>
          </div>
        </dl>
      )}
    </section>
  );
}
