/** A few fixed phrases between two players. They travel as keys, so each reads their own language. */

import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { reasonOf, retry } from "../../api/errors";
import type { EventOf, Phrase } from "../../api/types";
import { rich, t, tc } from "../../shell/language";
import { changeSettings, settings, useSettings } from "../../shell/settings";
import { Button } from "../../ui/Button";
import { Toggle } from "../../ui/Choice";
import { Dialog } from "../../ui/Dialog";
import { announce, notify } from "../../ui/Notices";
import type { TableProps } from "../hooks";

const SHOWN_MS = 5000;
/** One that arrives this late, after a lost connection, has missed its moment. */
const STALE_SECONDS = 30;

const WORDS: Record<Phrase, string> = {
  good_luck: tc("said to an opponent", "Good luck!"),
  well_played: tc("said to an opponent", "Well played!"),
  lucky: tc("said to an opponent", "That was lucky!"),
  oops: tc("said to an opponent", "Oops!"),
  thanks: tc("said to an opponent", "Thank you!"),
  good_game: tc("said to an opponent", "Good game!"),
};

/** For the bar above the game: the last phrase, and a player's button to say one. */
export function Phrases({ table }: TableProps) {
  const { session, view, seats } = table;
  const said = useSaid(table);
  const [open, setOpen] = useState(false);
  const say = (phrase: Phrase) => {
    setOpen(false);
    retry(async () => session.host.server?.say(view.id, session.token(), phrase))
      .then((answer) => answer && session.catchUp(answer.version))
      .catch((error) => notify(t("That was not said: {reason}", { reason: reasonOf(error) })));
  };
  return (
    <>
      {said && (
        <div class="remark phrase" key={`${said.seat}${said.phrase}`} aria-hidden="true">
          <p>
            {rich("{name}: {phrase}", {
              name: <bdi>{table.names[said.seat]}</bdi>,
              phrase: <b>{WORDS[said.phrase]}</b>,
            })}
          </p>
        </div>
      )}
      {seats.length > 0 && !view.waiting && (
        <Button
          kind="quiet"
          icon="speech"
          label={t("Say something")}
          onClick={() => setOpen(true)}
        />
      )}
      {open && (
        <Dialog title={t("Say something")} onClose={() => setOpen(false)}>
          <div class="phrases">
            {(Object.keys(WORDS) as Phrase[]).map((phrase) => (
              <Button key={phrase} onClick={() => say(phrase)}>
                {WORDS[phrase]}
              </Button>
            ))}
          </div>
          <PhrasesToggle />
        </Dialog>
      )}
    </>
  );
}

export function PhrasesToggle() {
  const { phrases } = useSettings();
  return (
    <Toggle
      label={t("Show what others say")}
      value={phrases}
      onChange={(phrases) => changeSettings({ phrases })}
    />
  );
}

function useSaid({ session }: TableProps["table"]): EventOf<"said"> | undefined {
  const [said, setSaid] = useState<EventOf<"said">>();
  useLayoutEffect(
    () =>
      session.onUpdate(({ event, view, at }) => {
        if (event.type !== "said" || !(event.phrase in WORDS)) return;
        const own = session.state.value.seats.includes(event.seat);
        if (session.now() - at > STALE_SECONDS || !(own || settings.value.phrases)) return;
        setSaid(event);
        const args = { name: view.seats[event.seat].name, phrase: WORDS[event.phrase] };
        announce(own ? t("You said: {phrase}", args) : t("{name} says: {phrase}", args));
      }),
    [session],
  );
  useEffect(() => {
    if (!said) return;
    const timer = setTimeout(() => setSaid(undefined), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [said]);
  return said;
}
