import { ShotReplay } from "../../highdice/ShotReplay";
import { t, tc } from "../../shell/language";
import type { Loaded } from "../../shell/loading";
import { seatColours } from "../../shell/settings";
import { Button } from "../../ui/Button";
import type { PlayedFlick } from "./flicks";
import type { Game, Stepped } from "./game";

export interface Flicks {
  flicks: Loaded<PlayedFlick[]>;
  onJudge: (flick: PlayedFlick) => void;
}

/** Replays the stored flick of the selected move, or the flick that knocked off its die. Nothing is simulated again. */
export function Shot({ game, at, flicks, onJudge }: Omit<Stepped, "colours"> & Flicks) {
  const { review, near, table } = game;
  if (flicks.error) return <p class="error">{flicks.error}</p>;
  if (!table || !flicks.value) return null;
  const move = review.moves.findLastIndex((move, index) => index <= at && move.grade === null);
  const flick = move < 0 ? flicks.value.at(-1) : flicks.value.find((each) => each.move === move);
  if (!flick) {
    const { retry } = table.view;
    return retry && move >= 0 ? (
      <div class="review-elsewhere">
        <p>{t("This flick was played before the practice began.")}</p>
        <Button href={`/review/${retry.table}?move=${move + 1}`}>{t("Review that game")}</Button>
      </div>
    ) : null;
  }
  const seat = near ^ table.first;
  const { geometry } = flick.area;
  return (
    <>
      <ShotReplay geometry={geometry} shot={flick.event} colours={seatColours(seat)} near={seat} />
      <Button
        icon="target"
        class="review-judge"
        label={t("Judge this flick")}
        onClick={() => onJudge(flick)}
      >
        {tc("short for: judge this flick", "Judge")}
      </Button>
    </>
  );
}

/** The flicks at the tower, which are not among the moves. Or else why no flick can be judged. */
export function Break({ game, flicks, onJudge }: { game: Game } & Flicks) {
  const { review, table } = game;
  if (review.game !== "highdice") return null;
  if (!table?.view.highdice?.area) {
    return (
      <p class="hint">
        {table
          ? t("Real dice leave no aims or positions, so these flicks cannot be judged.")
          : t("A record holds no aims or positions, so these flicks cannot be judged.")}
      </p>
    );
  }
  const first = flicks.value?.find(({ move }) => move === null);
  return first ? (
    <Button icon="target" onClick={() => onJudge(first)}>
      {t("Judge the flicks at the tower")}
    </Button>
  ) : null;
}
