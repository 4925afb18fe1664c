/** The mistakes that are due, a few at a time. */

import { useEffect, useRef, useState } from "preact/hooks";
import { percent } from "../../coach/wording";
import { COLUMN_NAMES } from "../../pieces/Boards";
import { t, tn } from "../../shell/language";
import { poseCard } from "../../training/cards";
import { answerCard, INTERVAL_DAYS, loadDeck, nextRound } from "../../training/deck";
import type { Answer } from "../../training/question";
import type { Card } from "../../training/shapes";
import { Button } from "../../ui/Button";
import { Exercise, Frame } from "./Exercise";
import { nextReturn } from "./Overview";

const now = () => Date.now() / 1000;
const newRound = () => ({ cards: nextRound(loadDeck(), now()), at: 0, tried: 0, solved: 0 });

export function MistakeRounds() {
  const [round, setRound] = useState(newRound);
  const { cards, at } = round;
  const card = cards.at(at);

  // With the next one analysed ahead, it is there at once.
  useEffect(() => {
    if (cards[at + 1]) poseCard(cards[at + 1]).catch(() => {});
  }, [cards, at]);

  const progress = card && (
    <span class="training-level">
      {t("{number} of {total}", { number: at + 1, total: cards.length })}
    </span>
  );
  return (
    <Frame title={t("Your mistakes")} progress={progress}>
      {card ? (
        <Exercise
          key={card.id}
          pose={() => poseCard(card)}
          intro={introTo(card)}
          onDone={(right, { played }) => {
            setRound({ ...round, tried: round.tried + 1, solved: round.solved + Number(right) });
            const next = answerCard(card, right, now());
            return `${inTheGame(played)} ${fateOf(next)}`;
          }}
          next={at + 1 < cards.length ? t("Next puzzle") : t("Finish")}
          onNext={() => setRound({ ...round, at: at + 1 })}
        />
      ) : (
        <Summary {...round} onMore={() => setRound(newRound())} />
      )}
    </Frame>
  );
}

function introTo(card: Card): string {
  const cost = percent(card.lost);
  return card.game === "knucklebones"
    ? t("From a game of yours, with the columns shuffled. Your move gave away {cost}.", { cost })
    : t("From a game of yours. Your choice gave away {cost}.", { cost });
}

function inTheGame(played: Answer): string {
  if ("column" in played) {
    return t("Your move in the game is {column} here.", { column: COLUMN_NAMES[played.column] });
  }
  return played.choice === "keep" ? t("In the game, you kept.") : t("In the game, you gambled.");
}

function fateOf(card?: Card): string {
  if (!card) return t("You have learned this one.");
  if (!card.streak) return t("It comes back soon.");
  const days = INTERVAL_DAYS[card.streak - 1];
  if (days === 1) return t("It comes back tomorrow.");
  return tn("It comes back in {count} day.", "It comes back in {count} days.", days);
}

function Summary(props: { tried: number; solved: number; onMore: () => void }) {
  const root = useRef<HTMLDivElement>(null);
  const deck = loadDeck();
  const more = nextRound(deck, now()).length;
  useEffect(() => root.current?.querySelector<HTMLElement>(".primary")?.focus(), []);
  return (
    <div class="training-note panel stack" ref={root}>
      <div class="stack" role="status">
        {props.tried > 0 && (
          <h2>{t("{solved} of {tried} right", { solved: props.solved, tried: props.tried })}</h2>
        )}
        {!more && (
          <p>
            {deck.cards.length
              ? nextReturn(deck, now())
              : t("No mistakes are waiting. Those of your next game will gather here.")}
          </p>
        )}
      </div>
      {more > 0 && (
        <Button kind="primary" icon="again" onClick={props.onMore}>
          {tn("Try {count} more", "Try {count} more", more)}
        </Button>
      )}
      <Button kind={more ? "plain" : "primary"} icon="play" href="/">
        {t("Play a game")}
      </Button>
      <Button icon="lamp" href="/training">
        {t("Puzzles by theme")}
      </Button>
    </div>
  );
}
