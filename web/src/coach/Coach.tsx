/** The chance to win after each open choice, and one sentence on why. It draws through `notes`. */

import { useEffect, useLayoutEffect } from "preact/hooks";
import { host } from "../api/host";
import type { Schemas, View } from "../api/types";
import { t } from "../shell/language";

import { useLoaded } from "../shell/loading";
import type { TableProps } from "../table/hooks";
import type { Notes } from "../table/notes";
import { Icon } from "../ui/Icon";
import { announce } from "../ui/Notices";
import { Chance, columnChances } from "./Chances";

type Advice = Schemas["Coaching"]["advice"];

export function Coach({ table: { view, session, canAct } }: TableProps) {
  const choice = canAct ? openChoice(view) : null;
  const { value: advice, error } = useLoaded(async () => {
    if (!choice) return null;
    return (await host.coach(view.id, session.token())).advice;
  }, choice);
  const text = advice?.sentence ?? error ?? (choice ? t("Thinking…") : waiting(view));
  useLayoutEffect(() => {
    const prompt = (
      <p class="coach" data-quiet={!advice || undefined}>
        <Icon name="lamp" />
        <span>{text}</span>
      </p>
    );
    session.notes.set({ prompt, ...(advice && notesOf(advice, view)) });
  }, [advice, text]);
  useEffect(
    () => void (advice && announce(t("Coach: {advice}", { advice: advice.sentence }))),
    [advice],
  );
  useLayoutEffect(() => () => session.notes.set({}), []);
  return null;
}

/** A text that differs from one choice to the next, or null while there is none to advise on. */
function openChoice({ knucklebones, highdice }: View): string | null {
  if (knucklebones?.die) return `${knucklebones.position} ${knucklebones.die}`;
  return highdice?.fallen.length ? JSON.stringify([highdice.moves, highdice.fallen]) : null;
}

function waiting({ game, helped }: View): string {
  const when =
    game === "knucklebones"
      ? t("Once you have rolled, the coach shows your chance to win after each choice.")
      : t("Once you knock a die off, the coach shows your chance to win after each choice.");
  return helped ? when : `${when} ${t("That marks the game as helped.")}`;
}

function notesOf(advice: Advice, view: View): Notes {
  if (advice.game === "knucklebones") {
    return { columns: columnChances(advice), bestColumns: [advice.best] };
  }
  const choices: Notes["choices"] = {};
  for (const { id, face } of view.highdice?.fallen ?? []) {
    const die = advice.dice.find((die) => die.face === face);
    const note = (choice: "keep" | "gamble") => {
      const best = face === advice.face && choice === advice.best;
      const drawn = choice === "keep" && die?.keep_draws;
      return <Chance chance={die?.[choice]} drawn={drawn} mark={best ? "best" : undefined} />;
    };
    choices[id] = { keep: note("keep"), gamble: note("gamble") };
  }
  return { choices, firstDie: view.highdice?.fallen.find(({ face }) => face === advice.face)?.id };
}
