/** A choice that is put to the player, and how good an answer to it is. */

import { host } from "../api/host";
import type { Face, Schemas } from "../api/types";
import { type Advice, analyse, type Position } from "../coach/positions";
import { t } from "../shell/language";

export interface ColumnQuestion {
  game: "knucklebones";
  position: Position;
  advice: Advice;
}

export interface GambleQuestion {
  game: "highdice";
  position: Schemas["HighDicePosition"];
  advice: Schemas["HighDiceAdvice"];
}

export type Question = ColumnQuestion | GambleQuestion;
export type Answer = { column: number } | { face: Face; choice: "keep" | "gamble" };
type Move = Schemas["KnucklebonesMove"] | Schemas["HighDiceMove"];

/** An answer that is this near to the best one is right too. */
const NEAR_ENOUGH = 0.01;

/** Where should the mover of `mover:opponent` put this die? */
export async function askColumn(text: string, die: number): Promise<ColumnQuestion> {
  const { position, rolls } = await analyse(text);
  return { game: "knucklebones", position, advice: rolls[die - 1] };
}

/** What is known of a choice in High Dice: the chances of each fallen die, and the best move. */
interface Odds extends Pick<GambleQuestion["advice"], "face" | "best" | "sentence"> {
  position: GambleQuestion["position"];
  dice: Pick<Schemas["DieAdvice"], "face" | "keep" | "gamble" | "keep_draws">[];
}

export function askGamble({ position, face, best, sentence, ...odds }: Odds): GambleQuestion {
  const dice = odds.dice.map((die) => ({
    ...die,
    best: die.gamble > die.keep ? ("gamble" as const) : ("keep" as const),
    rolls: [],
    sentence,
  }));
  const chance = Math.max(...dice.map((die) => die[die.best]));
  const advice = { game: "highdice", dice, face, best, chance, exact: false, sentence } as const;
  return { game: "highdice", position, advice };
}

/** The choice that the last move of a record made. */
export async function askLastMove(record: string): Promise<Question> {
  const { review } = await host.reviewRecord(new Blob([record]));
  const last = review.moves.at(-1);
  const asked = last && choiceOf(last);
  if (!asked) throw new Error(t("This puzzle could not be read."));
  return asked.question;
}

/** The choice that a reviewed move faced, and what was played. A flick is no such choice. */
export function choiceOf(move: Move): { question: Question; played: Answer } | undefined {
  if ("die" in move) {
    const { before: position, advice, column } = move;
    return { question: { game: "knucklebones", position, advice }, played: { column } };
  }
  const { before: position, advice, kind, faces } = move;
  if (!advice || kind === "flick") return undefined;
  return {
    question: { game: "highdice", position, advice },
    played: { face: faces[0], choice: kind },
  };
}

/** The chance to win after an answer, and the coach's words on it. */
export function outcome({ advice }: Question, answer: Answer) {
  if (advice.game === "knucklebones") {
    const option = "column" in answer ? advice.columns[answer.column] : undefined;
    return { chance: option?.chance ?? 0, sentence: option?.sentence ?? "" };
  }
  if ("column" in answer) return { chance: 0, sentence: "" };
  const die = advice.dice.find(({ face }) => face === answer.face);
  return { chance: die?.[answer.choice] ?? 0, sentence: advice.sentence };
}

export function isRight(question: Question, answer: Answer): boolean {
  return question.advice.chance - outcome(question, answer).chance < NEAR_ENOUGH;
}

export function isBest({ advice }: Question, answer: Answer): boolean {
  if ("column" in answer) return answer.column === advice.best;
  return advice.game === "highdice" && answer.face === advice.face && answer.choice === advice.best;
}
