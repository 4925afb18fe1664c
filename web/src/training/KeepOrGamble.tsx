import { CHOICES } from "../highdice/faceWords";
import { FaceDie } from "../pieces/Die";
import { Choices, HighDiceTable } from "../screens/review/HighDiceTable";
import { rich, t } from "../shell/language";
import { Button } from "../ui/Button";
import type { Seats } from "./Puzzle";
import type { Answer, GambleQuestion } from "./question";

interface Props {
  question: GambleQuestion;
  seats: Seats;
  /** Whether the chooser has a name, or is the reader. */
  named: boolean;
  chosen?: Answer;
  poor?: boolean;
  /** Without it, the chances are shown. */
  onAnswer?: (answer: Answer) => void;
}

/** The same dice can have opposite answers, by who chooses and whether the turn is lost. */
export function KeepOrGamble({ question, seats, named, chosen, poor, onAnswer }: Props) {
  const { position, advice } = question;
  const name = <bdi>{seats.names[position.turn]}</bdi>;
  const made = chosen && "face" in chosen ? chosen : undefined;
  return (
    <HighDiceTable {...seats} position={position}>
      <p class="puzzle-chooser">
        <b>{named ? rich("{name} chooses.", { name }) : t("You choose.")}</b>{" "}
        {position.passing ? t("The turn is already lost.") : t("The turn is not lost yet.")}
      </p>
      {onAnswer ? (
        advice.dice.map(({ face }) => (
          <p key={face} class="review-choices">
            <FaceDie face={face} />
            {(["keep", "gamble"] as const).map((choice) => (
              <Button
                key={choice}
                label={CHOICES[choice][face]}
                onClick={() => onAnswer({ face, choice })}
              >
                {choice === "keep" ? t("Keep") : t("Gamble")}
              </Button>
            ))}
          </p>
        ))
      ) : (
        <Choices
          move={{
            advice,
            faces: made ? [made.face] : [advice.face],
            kind: made?.choice ?? "flick",
            grade: poor ? "mistake" : null,
          }}
        />
      )}
    </HighDiceTable>
  );
}
