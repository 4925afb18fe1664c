/** The moves of a review as things to press, and the marks that they carry. */

import "./moves.css";
import type { Schemas } from "../../api/types";
import { FAULTS, faultOf, type Grade, percent, withNamesApart } from "../../coach/wording";
import { unseen } from "../../help/tags";
import { COLUMN_NAMES } from "../../pieces/Boards";
import { Die, FaceDie } from "../../pieces/Die";
import { paint } from "../../shell/colours";
import { number, rich, t, tc } from "../../shell/language";
import { shownName } from "../../table/wording";
import { Icon } from "../../ui/Icon";
import type { Move, Stepped } from "./game";

type Props = Stepped & { onPick: (at: number) => void };

export function FaultMark({ grade }: { grade: Grade | null }) {
  return (
    <span class="mark" data-grade={grade} aria-hidden="true">
      {grade && FAULTS[grade]?.mark}
    </span>
  );
}

export function LuckMark() {
  return (
    <span class="mark mark-luck">
      <Icon name="die" />
    </span>
  );
}

/** What a move was, in dice. */
export function MoveFace({ move }: { move: Move }) {
  if ("die" in move) {
    return (
      <span class="move-face">
        {rich("{die} <unseen>in column</unseen> {column}", {
          die: <Die value={move.die} />,
          column: COLUMN_NAMES[move.column],
          unseen,
        })}
      </span>
    );
  }
  return <span class="move-face">{highDiceMove(move)}</span>;
}

function highDiceMove({ kind, faces, rolled }: Schemas["HighDiceMove"]) {
  const dice = faces.map((face, index) => <FaceDie key={index} face={face} />);
  // Translators: a very short entry in a list of moves. {die} and {rolled} are pictures of dice.
  if (rolled)
    return rich("gamble {die} to {rolled}", { die: dice, rolled: <FaceDie face={rolled} /> });
  // Translators: a very short entry in a list of moves. {die} is a picture of a die.
  if (kind === "keep") return rich("keep {die}", { die: dice });
  // Translators: a very short entry in a list of moves: a flick knocked these dice (pictures) off.
  return faces.length
    ? rich("off {dice}", { dice })
    : tc("a flick that knocked nothing off", "miss");
}

export function Moments({ game: { review }, colours, at, onPick }: Props) {
  if (!review.moments.length) return <p>{t("No single roll or choice stood out.")}</p>;
  return (
    <ul class="moments">
      {review.moments.map(({ move, player, kind, sentence }) => (
        <li key={`${move} ${kind}`} style={paint(colours[player])}>
          <button type="button" aria-current={move === at} onClick={() => onPick(move)}>
            {kind === "luck" ? <LuckMark /> : <FaultMark grade={review.moves[move].grade} />}
            <span>{withNamesApart(sentence, review.players)}</span>
            <small>{t("move {move}", { move: move + 1 })}</small>
          </button>
        </li>
      ))}
    </ul>
  );
}

/** The arrow keys step through the game, so the list is one stop for the Tab key. */
export function MoveList({ game: { review, near }, colours, at, onPick }: Props) {
  const stop = Math.min(at, review.moves.length - 1);
  return (
    <ol class="move-list">
      {review.moves.map((move, index) => (
        <li key={index} data-near={move.player === near} style={paint(colours[move.player])}>
          <button
            type="button"
            tabIndex={index === stop ? 0 : -1}
            aria-current={index === at}
            onClick={() => onPick(index)}
          >
            <small>{number(index + 1)}</small>
            <span class="unseen">{shownName(review.players[move.player])}:</span>
            <MoveFace move={move} />
            {faultOf(move) && (
              <>
                <FaultMark grade={move.grade} />
                <span class="unseen">
                  {
                    // Translators: the grade is Slip, Mistake or Blunder, and the cost is a percentage.
                    t("{grade}, cost: {cost}", {
                      grade: faultOf(move)?.name ?? "",
                      cost: percent(move.lost),
                    })
                  }
                </span>
              </>
            )}
          </button>
        </li>
      ))}
    </ol>
  );
}
