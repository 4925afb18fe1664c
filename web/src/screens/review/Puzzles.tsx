/** "Try that again": each of the player's mistakes, with the answer hidden. */

import { useEffect, useState } from "preact/hooks";
import type { Face, Schemas } from "../../api/types";
import { percent } from "../../coach/wording";
import { COLUMN_NAMES } from "../../pieces/Boards";
import { FaceDie } from "../../pieces/Die";
import { FACES } from "../../pieces/faces";
import { playCue } from "../../shell/sound";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import type { Move, Stepped } from "./game";
import { Choices, HighDiceTable } from "./HighDiceTable";
import { KnucklebonesTable } from "./KnucklebonesTable";

/** An answer that is this near to the best one is right too. */
const NEAR_ENOUGH = 0.01;

interface Props extends Omit<Stepped, "at"> {
  moves: number[];
  onClose: () => void;
}

interface Answer {
  chance: number;
  column?: number;
}

export function Puzzles({ game: { review, near }, colours, moves, onClose }: Props) {
  const [index, setIndex] = useState(0);
  const [answer, setAnswer] = useState<Answer>();
  const [shown, setShown] = useState(false);
  const move: Move = review.moves[moves[index]];
  const { chance: best = 0, sentence = "" } = move.advice ?? {};
  const isRight = (tried?: Answer) => tried !== undefined && best - tried.chance < NEAR_ENOUGH;
  const right = isRight(answer);
  const done = right || shown;
  const last = index === moves.length - 1;

  // What was pressed is gone once a puzzle is solved, and again when the next is set.
  useEffect(() => {
    const next = done
      ? ".dialog-actions button"
      : ".puzzle button[aria-disabled=false], .puzzle .button";
    if (done || index) document.querySelector<HTMLElement>(next)?.focus();
  }, [done]);

  const attempt = (tried: Answer) => {
    setAnswer(tried);
    if (isRight(tried)) playCue("combo");
  };
  const next = () => {
    setIndex(index + 1);
    setAnswer(undefined);
    setShown(false);
  };
  const seats = { near, colours, names: review.players };
  return (
    <Dialog
      title={`Try that again: ${index + 1} of ${moves.length}`}
      onClose={onClose}
      actions={
        <Button
          kind={done ? "primary" : "plain"}
          onClick={done ? (last ? onClose : next) : () => setShown(true)}
        >
          {done ? (last ? "Back to the review" : "Next puzzle") : "Show me"}
        </Button>
      }
    >
      <div class="puzzle">
        {"die" in move ? (
          <KnucklebonesTable
            {...seats}
            position={move.before}
            advice={move.advice}
            chosen={done ? move.column : answer?.column}
            poor
            onPress={
              done
                ? undefined
                : (column) => attempt({ column, chance: move.advice.columns[column]?.chance ?? 0 })
            }
          />
        ) : (
          <HighDiceTable {...seats} position={move.before}>
            <Chooser move={move} name={review.players[move.player]} />
            {done ? <Choices move={move} /> : <KeepOrGamble move={move} onAnswer={attempt} />}
          </HighDiceTable>
        )}
        <p class="puzzle-says" role="status">
          {done ? (
            <>
              {right && <b class="puzzle-right">That’s it. </b>}
              {sentence} In the game, <bdi>{review.players[move.player]}</bdi> chose {played(move)}.
            </>
          ) : answer ? (
            <>
              <b class="error">Not quite.</b> That leaves a chance to win of{" "}
              {percent(answer.chance)}, and {percent(best)} is possible. Try again.
            </>
          ) : (
            question(move)
          )}
        </p>
      </div>
    </Dialog>
  );
}

function question(move: Move): string {
  const cost = `The choice made in the game gave away ${percent(move.lost)} of the chance to win.`;
  return `${cost} ${"die" in move ? `Press the best column for the ${move.die}.` : "Which is best?"}`;
}

function played(move: Move): string {
  if ("die" in move) return `column ${COLUMN_NAMES[move.column]}`;
  return `to ${move.kind} the ${FACES[move.faces[0]].label}`;
}

/** The same dice can have opposite answers, by who chooses and whether the turn is lost. */
function Chooser({ move, name }: { move: Schemas["HighDiceMove"]; name: string }) {
  return (
    <p class="puzzle-chooser">
      <b>
        <bdi>{name}</bdi> chooses.
      </b>{" "}
      {move.before.passing ? "The turn is already lost." : "The turn is not lost yet."}
    </p>
  );
}

function KeepOrGamble(props: {
  move: Schemas["HighDiceMove"];
  onAnswer: (answer: Answer) => void;
}) {
  const button = (face: Face, name: string, chance: number) => (
    <Button label={`${name} the ${FACES[face].label}`} onClick={() => props.onAnswer({ chance })}>
      {name}
    </Button>
  );
  return props.move.advice?.dice.map(({ face, keep, gamble }) => (
    <p key={face} class="review-choices">
      <FaceDie face={face} />
      {button(face, "Keep", keep)}
      {button(face, "Gamble", gamble)}
    </p>
  ));
}
