/** The moves of a review as things to press, and the marks that they carry. */

import "./moves.css";
import { FAULTS, faultOf, type Grade, percent, withNamesApart } from "../../coach/wording";
import { COLUMN_NAMES } from "../../pieces/Boards";
import { Die, FaceDie } from "../../pieces/Die";
import { paint } from "../../shell/colours";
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
        <Die value={move.die} /> <span class="unseen">in column</span> {COLUMN_NAMES[move.column]}
      </span>
    );
  }
  const deed = move.kind === "flick" ? (move.faces.length ? "off" : "miss") : move.kind;
  return (
    <span class="move-face">
      {deed}
      {move.faces.map((face, index) => (
        <FaceDie key={index} face={face} />
      ))}
      {move.rolled && (
        <>
          to <FaceDie face={move.rolled} />
        </>
      )}
    </span>
  );
}

export function Moments({ game: { review }, colours, at, onPick }: Props) {
  if (!review.moments.length) return <p>No single roll or choice stood out.</p>;
  return (
    <ul class="moments">
      {review.moments.map(({ move, player, kind, sentence }) => (
        <li key={`${move} ${kind}`} style={paint(colours[player])}>
          <button type="button" aria-current={move === at} onClick={() => onPick(move)}>
            {kind === "luck" ? <LuckMark /> : <FaultMark grade={review.moves[move].grade} />}
            <span>{withNamesApart(sentence, review.players)}</span>
            <small>move {move + 1}</small>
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
            <small>{index + 1}</small>
            <span class="unseen">{review.players[move.player]}:</span>
            <MoveFace move={move} />
            {faultOf(move) && (
              <>
                <FaultMark grade={move.grade} />
                <span class="unseen">
                  {faultOf(move)?.name} that cost {percent(move.lost)}
                </span>
              </>
            )}
          </button>
        </li>
      ))}
    </ol>
  );
}
