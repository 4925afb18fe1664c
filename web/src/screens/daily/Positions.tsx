/** The day's five Knucklebones positions. Each answer is stored before it is explained. */

import { useEffect, useState } from "preact/hooks";
import { isFinished, record, tryAt } from "../../daily/tries";
import { dailyPuzzles } from "../../puzzles/pool";
import { t } from "../../shell/language";
import { useLoaded } from "../../shell/loading";
import { Puzzle } from "../../training/Puzzle";
import { type Answer, askColumn } from "../../training/question";
import { Button } from "../../ui/Button";
import { Mishap, Page } from "../../ui/Page";
import { Marks } from "./Marks";
import { Summary } from "./Summary";

const GAME = "knucklebones";
const TITLE = t("Daily Knucklebones");

/** All five are prepared first, so that no answer is followed by a wait. */
async function pose(day: string) {
  const questions = [];
  for (const { position, die } of await dailyPuzzles(day))
    questions.push(await askColumn(position, die));
  return questions;
}

export default function Positions({ day }: { day: string }) {
  const mine = tryAt(day, GAME);
  const [place, setPlace] = useState(isFinished(mine) ? null : (mine?.scores.length ?? 0));
  const { value: questions, error } = useLoaded(() => pose(day), day);
  useEffect(() => void record(day, GAME), []);

  if (mine && place === null) {
    return (
      <Page title={TITLE} class="daily-done">
        <Summary day={day} game={GAME} done={mine} onPress={setPlace}>
          <p class="hint">{t("Press one to see it explained again.")}</p>
        </Summary>
      </Page>
    );
  }
  if (error) return <Mishap title={t("The challenge cannot be shown")} reason={error} retry />;

  const at = place ?? 0;
  const column = mine?.columns?.[at];
  const answered = column !== undefined;
  const all = questions?.length;
  function answer(given: Answer, right: boolean) {
    const { scores = [], columns = [] } = tryAt(day, GAME) ?? {};
    // Another tab may have answered already, and then that answer stands.
    const fresh = "column" in given && scores.length === at;
    const more = fresh && {
      scores: [...scores, Number(right)],
      columns: [...columns, given.column],
    };
    record(day, GAME, more || {}, fresh && at + 1 === all);
  }
  return (
    <Page
      title={TITLE}
      layout="full"
      class="daily-position"
      tools={<Marks game={GAME} scores={mine?.scores ?? []} current={at} />}
    >
      {questions?.[at] ? (
        <Puzzle
          key={at}
          question={questions[at]}
          answer={answered ? { column } : undefined}
          explained={answered}
          onAnswer={answer}
          intro={t("Position {place} of {all}. You have one try.", {
            place: at + 1,
            all: questions.length,
          })}
          actions={
            (answered && (
              <Button kind="primary" onClick={() => setPlace(isFinished(mine) ? null : at + 1)}>
                {isFinished(mine) ? t("See the result") : t("Next position")}
              </Button>
            )) || <span />
          }
        />
      ) : (
        <p class="hint" role="status">
          {t("Setting out the dice…")}
        </p>
      )}
    </Page>
  );
}
