/** "Try that again": each of the player's mistakes, with the answer hidden. */

import { useEffect, useState } from "preact/hooks";
import { percent } from "../../coach/wording";
import { COLUMN_NAMES } from "../../pieces/Boards";
import { FaceDie } from "../../pieces/Die";
import { mark, rich, t } from "../../shell/language";
import { shownName, YOU } from "../../table/wording";
import { Puzzle } from "../../training/Puzzle";
import { type Answer, choiceOf, isRight } from "../../training/question";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import type { Stepped } from "./game";

interface Props extends Omit<Stepped, "at"> {
  moves: number[];
  onClose: () => void;
}

export function Puzzles({ game: { review, near }, colours, moves, onClose }: Props) {
  const [index, setIndex] = useState(0);
  const [answer, setAnswer] = useState<Answer>();
  const [shown, setShown] = useState(false);
  const choices = moves.flatMap((at) => {
    const choice = choiceOf(review.moves[at]);
    return choice ? { ...choice, move: review.moves[at] } : [];
  });
  const { question, played, move } = choices[index];
  const done = shown || (!!answer && isRight(question, answer));
  const last = index === choices.length - 1;

  // What was pressed is gone once a puzzle is solved, and again when the next is set.
  useEffect(() => {
    const next = done
      ? ".dialog-actions button"
      : ".puzzle button[aria-disabled=false], .puzzle .button";
    if (done || index) document.querySelector<HTMLElement>(next)?.focus();
  }, [done]);

  const next = () => {
    setIndex(index + 1);
    setAnswer(undefined);
    setShown(false);
  };
  return (
    <Dialog
      title={t("Try that again: {number} of {total}", { number: index + 1, total: choices.length })}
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
      <Puzzle
        question={question}
        answer={shown ? undefined : answer}
        explained={done}
        onAnswer={setAnswer}
        played={played}
        seats={{ near, colours, names: review.players.map(shownName) }}
        intro={t("The choice made in the game gave away {cost} of the chance to win.", {
          cost: percent(move.lost),
        })}
        outro={inTheGame(played, review.players[move.player])}
      />
    </Dialog>
  );
}

const CHOSE = {
  column: {
    named: mark("In the game, {name} chose column {column}."),
    you: mark("In the game, you chose column {column}."),
  },
  keep: {
    // Translators: {die} is a picture of a die.
    named: mark("In the game, {name} chose to keep {die}."),
    you: mark("In the game, you chose to keep {die}."),
  },
  gamble: {
    // Translators: {die} is a picture of a die.
    named: mark("In the game, {name} chose to gamble {die}."),
    you: mark("In the game, you chose to gamble {die}."),
  },
};

function inTheGame(played: Answer, player: string) {
  const who = player === YOU ? "you" : "named";
  const name = <bdi>{player}</bdi>;
  if ("column" in played) {
    return rich(CHOSE.column[who], { name, column: COLUMN_NAMES[played.column] });
  }
  return rich(CHOSE[played.choice][who], {
    name,
    die: <FaceDie face={played.face} size="1.3em" />,
  });
}
