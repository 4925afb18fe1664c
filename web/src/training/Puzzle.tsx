/** Poses a choice in either game, takes an answer and explains it. Its owner keeps the state. */

import "../screens/review/viewer.css";
import "./puzzle.css";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { percent } from "../coach/wording";
import { COLUMN_NAMES } from "../pieces/Boards";
import { KnucklebonesTable } from "../screens/review/KnucklebonesTable";
import type { Colour } from "../shell/colours";
import { t } from "../shell/language";
import { seatColours } from "../shell/settings";
import { playCue } from "../shell/sound";
import { useKeys } from "../ui/useKeys";
import { KeepOrGamble } from "./KeepOrGamble";
import { type Answer, isBest, isRight, outcome, type Question } from "./question";

export interface Seats {
  near: number;
  names: readonly string[];
  colours: Colour[];
}

interface Props {
  question: Question;
  /** The last one given. Until it is `explained`, a wrong one asks for another try. */
  answer?: Answer;
  /** Shows every option's chance and the coach's reason, and takes no more answers. */
  explained: boolean;
  onAnswer: (answer: Answer, right: boolean) => void;
  /** Marked on the table in place of the answer, once it is explained. */
  played?: Answer;
  /** Without them, the reader is the mover and sits at the bottom. */
  seats?: Seats;
  /** Said before the question. */
  intro?: ComponentChildren;
  /** Said after the explanation. */
  outro?: ComponentChildren;
  /** Buttons under the words. The primary one takes the focus with the explanation. */
  actions?: ComponentChildren;
}

export function Puzzle({ question, answer, explained, onAnswer, actions, ...props }: Props) {
  const root = useRef<HTMLDivElement>(null);
  const seats = props.seats ?? readersSeats(question.position.turn);
  const marked = (explained && props.played) || answer;
  const poor = marked && !isRight(question, marked);
  const give = (given: Answer) => {
    if (explained) return;
    const right = isRight(question, given);
    if (right) playCue("combo");
    onAnswer(given, right);
  };
  useKeys(keysFor(question, give));
  useLayoutEffect(() => {
    const focus = (part: string) => root.current?.querySelector<HTMLElement>(part)?.focus();
    if (explained) focus(".puzzle-actions .primary");
    // The button that led here has gone, and a screen reader should hear the new question.
    else if (actions && document.activeElement === document.body) focus(".puzzle-says");
  }, [explained]);

  return (
    <div class="puzzle" ref={root} data-game={question.game}>
      {question.game === "knucklebones" ? (
        <KnucklebonesTable
          {...seats}
          position={question.position}
          advice={question.advice}
          chosen={marked && "column" in marked ? marked.column : undefined}
          poor={poor}
          onPress={explained ? undefined : (column) => give({ column })}
        />
      ) : (
        <KeepOrGamble
          question={question}
          seats={seats}
          named={!!props.seats}
          chosen={marked}
          poor={poor}
          onAnswer={explained ? undefined : give}
        />
      )}
      <p class="puzzle-says" role="status" tabIndex={-1}>
        {explained ? (
          <>
            <Explanation question={question} answer={answer} /> {props.outro}
          </>
        ) : answer && !isRight(question, answer) ? (
          <>
            <b class="error">{t("Not quite.")}</b>{" "}
            {t("That leaves a chance to win of {chance}, and {best} is possible. Try again.", {
              chance: percent(outcome(question, answer).chance),
              best: percent(question.advice.chance),
            })}
          </>
        ) : (
          <>
            {props.intro}{" "}
            <b>
              {question.game === "knucklebones"
                ? t("Press the best column for the {die}.", { die: question.advice.die })
                : t("Which is best?")}
            </b>
          </>
        )}
      </p>
      {actions && <div class="puzzle-actions">{actions}</div>}
    </div>
  );
}

function Explanation({ question, answer }: { question: Question; answer?: Answer }) {
  if (!answer) return <>{question.advice.sentence}</>;
  const { sentence } = outcome(question, answer);
  const right = isRight(question, answer);
  const praise = isBest(question, answer) ? t("That’s it.") : t("That’s about as good.");
  return (
    <>
      <b class={right ? "puzzle-right" : "error"}>{right ? praise : t("Not quite.")}</b> {sentence}
    </>
  );
}

function readersSeats(mover: number): Seats {
  const names = [t("You"), t("Opponent")];
  return { near: mover, names: mover ? names.reverse() : names, colours: seatColours(mover) };
}

/** A B C or 1 2 3 for a column. K and G, where only one kind of die is to be settled. */
function keysFor({ advice }: Question, give: (answer: Answer) => void) {
  if (advice.game === "highdice") {
    if (advice.dice.length > 1) return {};
    const { face } = advice;
    return { k: () => give({ face, choice: "keep" }), g: () => give({ face, choice: "gamble" }) };
  }
  return Object.fromEntries(
    COLUMN_NAMES.flatMap((name, column) => {
      const press = () => advice.columns[column] && give({ column });
      return [name.toLowerCase(), `${column + 1}`].map((key) => [key, press]);
    }),
  );
}
