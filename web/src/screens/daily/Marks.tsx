import type { GameName } from "../../api/types";
import { number, t, tn } from "../../shell/language";
import { Icon } from "../../ui/Icon";

interface Props {
  game: GameName;
  scores: readonly number[];
  /** How many places there are, and the one that is being played. */
  of?: number;
  current?: number;
  onPress?: (place: number) => void;
}

function spoken(game: GameName, place: number, score: number | undefined): string {
  if (game === "highdice") {
    return score === undefined
      ? t("Flick {place}: not played", { place })
      : tn("Flick {place}: {count} point", "Flick {place}: {count} points", score, { place });
  }
  if (score === undefined) return t("Position {place}: not played", { place });
  return score ? t("Position {place}: right", { place }) : t("Position {place}: missed", { place });
}

/** A small die for each position or flick, with how it went. */
export function Marks({ game, scores, of = 5, current, onPress }: Props) {
  return (
    <ol class="daily-marks">
      {Array.from({ length: of }, (_, place) => {
        const score: number | undefined = scores[place];
        const shared = {
          class: "daily-mark",
          "aria-label": spoken(game, place + 1, score),
          "aria-current": place === current,
          "data-went": score === undefined ? "open" : score > 0 ? "well" : "badly",
        };
        const face =
          score !== undefined &&
          (game === "highdice" ? number(score) : <Icon name={score ? "check" : "close"} />);
        return (
          <li key={place}>
            {onPress ? (
              <button type="button" {...shared} onClick={() => onPress(place)}>
                {face}
              </button>
            ) : (
              <span role="img" {...shared}>
                {face}
              </span>
            )}
          </li>
        );
      })}
    </ol>
  );
}
