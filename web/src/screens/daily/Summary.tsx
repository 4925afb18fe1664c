/** A finished try: its score, the streak, the result for a chat, and what to do next. */

import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { GAME_TITLES, GAMES, type GameName } from "../../api/types";
import { daysBetween, now, today } from "../../daily/days";
import { resultText, scoreOf } from "../../daily/sharing";
import { streakOf } from "../../daily/streak";
import { isFinished, type Try, tries, tryAt } from "../../daily/tries";
import { hrefOf } from "../../shell/addresses";
import { t, tn } from "../../shell/language";
import { address } from "../../shell/router";
import { Button } from "../../ui/Button";
import { copyText } from "../../ui/clipboard";
import { announce } from "../../ui/Notices";
import { Marks } from "./Marks";
import { challengeAddress, dayAddress, dayName } from "./today";

interface Props {
  day: string;
  game: GameName;
  done: Try;
  onPress?: (place: number) => void;
  /** Under the marks. */
  children?: ComponentChildren;
}

export function Summary({ day, game, done, onPress, children }: Props) {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus({ preventScroll: true }), []);
  // Today's streak says nothing of a day long past.
  const current = daysBetween(day, today()) > 1 ? 0 : streakOf(tries(), now()).current;
  const next = GAMES.find(([each]) => !isFinished(tryAt(day, each)))?.[0];
  const link = new URL(hrefOf(new URL(challengeAddress(game, day), address.value)), location.href);
  return (
    <section class="daily-summary panel" aria-label={t("Result")}>
      <div>
        <p class="hint">{dayName(day)}</p>
        <h2 ref={heading} tabIndex={-1}>
          {scoreOf(game, done)}
        </h2>
        <Marks game={game} scores={done.scores} onPress={onPress} />
        {children}
      </div>
      <div>
        {!done.counted ? (
          <p>{t("This was an earlier day’s challenge, so your streak stays as it is.")}</p>
        ) : current > 1 ? (
          <p>
            {tn(
              "You have played {count} day in a row.",
              "You have played {count} days in a row.",
              current,
            )}
          </p>
        ) : (
          <p>{t("There is a new challenge every day.")}</p>
        )}
        <Share text={`${resultText(day, game, done, current)}\n${link}`} first={!next} />
        {next && (
          <Button kind="primary" href={challengeAddress(next, day)}>
            {t("Next: {game}", { game: GAME_TITLES[next] })}
          </Button>
        )}
        <Button kind="quiet" href={dayAddress(day)}>
          {t("Streak and other days")}
        </Button>
      </div>
    </section>
  );
}

/** Where the browser will not copy, the text is shown and selected. */
function Share({ text, first }: { text: string; first: boolean }) {
  const [copied, setCopied] = useState<boolean>();
  const field = useRef<HTMLTextAreaElement>(null);
  useEffect(() => {
    field.current?.focus();
    field.current?.select();
  }, [copied]);
  async function copy() {
    const worked = await copyText(text).catch(() => false);
    setCopied(worked);
    if (worked) announce(t("Copied. It gives nothing away."));
  }
  if (copied === false) {
    return (
      <label class="field">
        <span>{t("Copy this into a chat")}</span>
        <textarea ref={field} readOnly rows={4} value={text} />
      </label>
    );
  }
  return (
    <Button kind={first ? "primary" : "plain"} icon={copied ? "check" : "copy"} onClick={copy}>
      {copied ? t("Copied. It gives nothing away.") : t("Copy the result for a chat")}
    </Button>
  );
}
