import "./highdice.css";
import type { ComponentChildren } from "preact";
import type { Face, Schemas } from "../../api/types";
import { Chance } from "../../coach/Chances";
import { faultOf } from "../../coach/wording";
import { FaceDie } from "../../pieces/Die";
import { type Colour, paint } from "../../shell/colours";
import { number, t, tc, tn } from "../../shell/language";
import { MoveFace } from "./Moves";

type Position = Schemas["HighDicePosition"];
type Move = Schemas["HighDiceMove"];

interface Props {
  position: Position;
  near: number;
  names: readonly string[];
  colours: Colour[];
  move?: Move;
  /** The replay of the flick, where the game was played on this server. */
  shot?: ComponentChildren;
  /** In place of the move, as in a puzzle. */
  children?: ComponentChildren;
}

/** A position of a review: both players' lines, and between them what the move did. */
export function HighDiceTable({ position, near, names, colours, move, shot, children }: Props) {
  const hand = (player: number) => (
    <div class="held" style={paint(colours[player])}>
      <bdi>{names[player]}</bdi>
      <b>{number(position.scores[player])}</b>
      <span class="held-line">
        {position.lines[player].map((points, index) => (
          <span key={index}>{number(points)} </span>
        ))}
      </span>
      {position.plus[player] && <FaceDie face="plus" />}
      {position.heart[player] && <FaceDie face="heart" />}
    </div>
  );
  return (
    <div class="review-table review-highdice felt">
      {hand(1 - near)}
      {shot && <div class="review-shot">{shot}</div>}
      <div class="review-deed" data-alone={!shot || undefined}>
        {children ?? (move?.advice ? <Choices move={move} /> : move && <MoveFace move={move} />)}
        <small>
          {tn("{count} die left on the area", "{count} dice left on the area", position.on_area)}
        </small>
      </div>
      {hand(near)}
    </div>
  );
}

/** Keep against gamble, for the die that was kept or gambled, and for any that should have come first. */
export function Choices({ move }: { move: Pick<Move, "advice" | "faces" | "kind" | "grade"> }) {
  const { advice } = move;
  const faces: Face[] = [move.faces[0], advice?.face ?? move.faces[0]];
  return advice?.dice
    .filter(({ face }) => faces.includes(face))
    .map((die) => (
      <p key={die.face} class="review-choices">
        <FaceDie face={die.face} />
        {(["keep", "gamble"] as const).map((choice) => {
          const best = die.face === advice.face && choice === advice.best;
          const chosen = die.face === move.faces[0] && choice === move.kind;
          const mark = best ? "best" : chosen && faultOf(move) ? "poor" : undefined;
          return (
            <span key={choice} data-kind={mark} data-chosen={chosen || undefined}>
              {choice === "keep" ? t("Keep") : t("Gamble")}{" "}
              <Chance
                chance={die[choice]}
                drawn={choice === "keep" && die.keep_draws}
                mark={mark}
              />
              {chosen && <small>{tc("marks the option that the player took", "chosen")}</small>}
            </span>
          );
        })}
      </p>
    ));
}
