/** The selected move: its position, the comment on it, and buttons to step through the game. */

import "./viewer.css";
import { analysisAddress } from "../../coach/positions";
import { faultOf, percent } from "../../coach/wording";
import { paint } from "../../shell/colours";
import { number, rich, t } from "../../shell/language";
import { shownName } from "../../table/wording";
import { Button } from "../../ui/Button";
import type { Move, Stepped } from "./game";
import { HighDiceTable } from "./HighDiceTable";
import { KnucklebonesTable } from "./KnucklebonesTable";
import { FaultMark } from "./Moves";
import { type Flicks, Shot } from "./Shot";

interface Props extends Stepped, Flicks {
  onStep: (to: number) => void;
  onMoment?: () => void;
}

export function Viewer({ game, colours, at, onStep, onMoment, ...shots }: Props) {
  const { review, near } = game;
  const move: Move | undefined = review.moves[at];
  const end = review.moves.length;
  const seats = { colours, near, names: review.players.map(shownName) };
  return (
    <section class="review-viewer panel" aria-label={t("The selected move")}>
      {review.game === "knucklebones" ? (
        <KnucklebonesTable
          {...seats}
          position={review.moves[at]?.before ?? review.moves.at(-1)?.after ?? review.opening}
          advice={review.moves[at]?.advice}
          chosen={review.moves[at]?.column}
          poor={move && Boolean(faultOf(move))}
        />
      ) : (
        <HighDiceTable
          {...seats}
          position={review.moves[at]?.after ?? review.moves.at(-1)?.after ?? review.opening}
          move={review.moves[at]}
          shot={game.table?.view.highdice?.area && <Shot game={game} at={at} {...shots} />}
        />
      )}
      <div class="viewer-says" style={move && paint(colours[move.player])}>
        <h2>
          {move ? (
            <span>
              {rich("Move {move}: {name}", {
                move: number(at + 1),
                name: <bdi>{seats.names[move.player]}</bdi>,
              })}
            </span>
          ) : (
            t("The last position")
          )}
          {move && <Judgement move={move} />}
        </h2>
        <p>{move?.sentence ?? t("Step back through the game, or press a point on the graph.")}</p>
      </div>
      <div class="viewer-steps">
        <Button icon="back" label={t("Previous move")} onClick={() => onStep(at - 1)} />
        <Button
          icon="next"
          label={t("Next move")}
          onClick={() => onStep(at === end ? 0 : at + 1)}
        />
        <Button disabled={!onMoment} onClick={onMoment}>
          {t("Next big moment")}
        </Button>
        {move && "die" in move && (
          <Button
            icon="search"
            label={t("Open on the analysis board")}
            href={analysisAddress(move.before.text, move.die, move.player !== near)}
          />
        )}
      </div>
      <p class="hint viewer-keys">
        {t("Keys: ← and → to step, Home and End, N for the next big moment.")}
      </p>
    </section>
  );
}

function Judgement({ move }: { move: Move }) {
  const fault = faultOf(move);
  if (!fault) {
    const praise = { best: t("Best choice"), good: t("Good choice"), forced: t("No choice") };
    const text = praise[move.grade as keyof typeof praise];
    return text ? (
      <span class="badge" data-grade={move.grade}>
        {text}
      </span>
    ) : null;
  }
  return (
    <span class="badge" data-grade="fault">
      <FaultMark grade={move.grade} />{" "}
      {
        // Translators: the grade is Slip, Mistake or Blunder, and the cost is a percentage.
        t("{grade}, −{cost}", { grade: fault.name, cost: percent(move.lost) })
      }
    </span>
  );
}
