/** A mistake as it is stored, and as it is put to the player again. */

import { faultOf } from "../coach/wording";
import type { Reviewed } from "../reviews/readers";
import type { SavedGame } from "../table/saved";
import { anyOrder, shuffled } from "./columns";
import { type Answer, askColumn, askGamble, choiceOf, isRight, type Question } from "./question";
import type { Card } from "./shapes";

const rounded = (chance: number) => Number(chance.toFixed(4));

/** The mistakes of this browser's player. Those of a guest at the same screen are not theirs. */
export function cardsOf(
  { review, first }: Reviewed,
  game: Pick<SavedGame, "seats" | "at">,
): Card[] {
  return review.moves.flatMap((move): Card | [] => {
    const own = game.seats.length > 0 && move.player === (game.seats[0] ^ first);
    const choice = own && faultOf(move) && choiceOf(move);
    if (!choice || isRight(choice.question, choice.played)) return [];
    const { question, played } = choice;
    // It is due whatever the clock of the device that the game was played on said.
    const fresh = { lost: rounded(move.lost), at: game.at, due: 0, tries: 0, streak: 0 };
    if (question.game === "knucklebones" && "column" in played) {
      const { die, best } = question.advice;
      const position = question.position.text;
      const id = `${anyOrder(position)} ${die}`;
      return { ...fresh, id, game: "knucklebones", position, die, best, played };
    }
    if (question.game !== "highdice" || "column" in played) return [];
    const { position, advice } = question;
    const { lines, plus, heart, on_area, fallen, passing, turn } = position;
    const hands = [turn, 1 - turn].map((at) => `${lines[at]} ${+plus[at]}${+heart[at]}`);
    return {
      ...fresh,
      id: [...hands, on_area, fallen.toSorted(), +passing].join("/"),
      game: "highdice",
      position,
      dice: advice.dice.map(({ face, keep, gamble, keep_draws }) => ({
        face,
        keep: rounded(keep),
        gamble: rounded(gamble),
        keep_draws,
      })),
      face: advice.face,
      best: advice.best,
      sentence: advice.sentence,
      played,
    };
  });
}

/** The question, and what was played in the game, as they look on this try. */
export async function poseCard(card: Card): Promise<{ question: Question; played: Answer }> {
  if (card.game === "highdice") return { question: askGamble(card), played: card.played };
  const { position, die, played } = shuffled(card);
  return { question: await askColumn(position, die), played };
}
