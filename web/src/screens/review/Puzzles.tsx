/** "Try that again": each of the player's mistakes, with the answer hidden. */

import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Face, Schemas } from "../../api/types";
import { percent } from "../../coach/wording";
import { CHOICES } from "../../highdice/faceWords";
import { COLUMN_NAMES } from "../../pieces/Boards";
import { FaceDie } from "../../pieces/Die";
import { rich, t } from "../../shell/language";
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
      title={t("Try that again: {number} of {total}", { number: index + 1, total: moves.length })}
      onClose={onClose}
      actions={
        <Button
          kind={done ? "primary" : "plain"}
          onClick={done ? (last ? onClose : next) : () => setShown(true)}
        >
          {done ? (last ? t("Back to the review") : t("Next puzzle")) : t("Show me")}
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
              {right && <b class="puzzle-right">{t("That’s it.")} </b>}
              {sentence} {played(move, <bdi>{review.players[move.player]}</bdi>)}
            </>
          ) : answer ? (
            <>
              <b class="error">{t("Not quite.")}</b>{" "}
              {t("That leaves a chance to win of {chance}, and {best} is possible. Try again.", {
                chance: percent(answer.chance),
                best: percent(best),
              })}
            </>
          ) : (
            question(move)
          )}
        </p>
      </div>
    </Dialog>
  );
}

function question(move: Move) {
  const cost = percent(move.lost);
  return (
    <>
      {t("The choice made in the game gave away {cost} of the chance to win.", { cost })}{" "}
      {"die" in move
        ? t("Press the best column for the {die}.", { die: move.die })
        : t("Which is best?")}
    </>
  );
}

function played(move: Move, name: ComponentChildren) {
  if ("die" in move) {
    return rich("In the game, {name} chose column {column}.", {
      name,
      column: COLUMN_NAMES[move.column],
    });
  }
  const die = <FaceDie face={move.faces[0]} size="1.3em" />;
  if (move.kind === "keep") {
    // Translators: {die} is a picture of a die.
    return rich("In the game, {name} chose to keep {die}.", { name, die });
  }
  // Translators: {die} is a picture of a die.
  return rich("In the game, {name} chose to gamble {die}.", { name, die });
}

/** The same dice can have opposite answers, by who chooses and whether the turn is lost. */
function Chooser({ move, name }: { move: Schemas["HighDiceMove"]; name: string }) {
  return (
    <p class="puzzle-chooser">
      <b>{rich("{name} chooses.", { name: <bdi>{name}</bdi> })}</b>{" "}
      {move.before.passing ? t("The turn is already lost.") : t("The turn is not lost yet.")}
    </p>
  );
}

function KeepOrGamble(props: {
  move: Schemas["HighDiceMove"];
  onAnswer: (answer: Answer) => void;
}) {
  const button = (face: Face, choice: "keep" | "gamble", chance: number) => (
    <Button label={CHOICES[choice][face]} onClick={() => props.onAnswer({ chance })}>
      {choice === "keep" ? t("Keep") : t("Gamble")}
    </Button>
  );
  return props.move.advice?.dice.map(({ face, keep, gamble }) => (
    <p key={face} class="review-choices">
      <FaceDie face={face} />
      {button(face, "keep", keep)}
      {button(face, "gamble", gamble)}
    </p>
  ));
}
