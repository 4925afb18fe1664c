/** Shows the lesson of a tutorial table, which the host words from the game so far. */

import { useEffect, useLayoutEffect } from "preact/hooks";
import { GAME_TITLES, type GameName, type Schemas } from "../api/types";
import { COLUMN_NAMES } from "../pieces/Boards";
import { PLAIN, startGame } from "../screens/start/plan";
import { t } from "../shell/language";
import type { TableProps } from "../table/hooks";
import type { Notes } from "../table/notes";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { announce } from "../ui/Notices";
import { useTask } from "../ui/useTask";

type Lesson = Schemas["Lesson"];

export function Tutor({ table, lesson }: TableProps & { lesson: Lesson }) {
  const { view, session, canAct } = table;
  const { title, text, done, steps } = lesson;
  const suggestion = canAct ? lesson.suggestion : null;
  useLayoutEffect(() => {
    const prompt = (
      <div class="lesson">
        <h2>{title}</h2>
        <progress value={done} max={steps} aria-label={t("Progress of the tutorial")} />
        <p>{text}</p>
        {suggestion?.type === "flick" && (
          <Button onClick={() => session.act(suggestion)}>{t("Show me")}</Button>
        )}
      </div>
    );
    session.notes.set({ prompt, ending: <Onward game={view.game} />, ...pointAt(suggestion) });
  }, [lesson, suggestion]);
  useEffect(() => announce(t("{title}. {text}", { title, text })), [title, text]);
  return null;
}

function pointAt(move: Lesson["suggestion"]): Notes {
  const arrow = (
    <span class="chance" data-kind="best">
      <Icon name="check" /> {move?.type === "place" ? t("Here") : t("This one")}
    </span>
  );
  if (move?.type === "place") {
    const columns = COLUMN_NAMES.map((_, column) => column === move.column && arrow);
    return { bestColumns: [move.column], columns };
  }
  if (!move || !("die" in move)) return {};
  return { choices: { [move.die]: { [move.type]: arrow } }, firstDie: move.die };
}

function Onward({ game }: { game: GameName }) {
  const other = game === "highdice" ? "knucklebones" : "highdice";
  const { busy, error, run } = useTask();
  const play = () => run(() => startGame(game, PLAIN));
  return (
    <div class="onward">
      <Button kind="primary" disabled={busy} onClick={play}>
        {t("Play a rival")}
      </Button>
      {error && <p role="alert">{error}</p>}
      <Button href={`/tutorial/${other}`}>{t("Learn {game}", { game: GAME_TITLES[other] })}</Button>
    </div>
  );
}
