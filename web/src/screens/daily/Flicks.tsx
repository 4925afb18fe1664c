/** The day's High Dice challenge: its table, and then its result. */

import "../../table/table.css";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { noteTable, openTable } from "../../daily/table";
import { isFinished, tryAt } from "../../daily/tries";
import HighDice from "../../highdice";
import { t } from "../../shell/language";
import { useLoaded } from "../../shell/loading";
import { pause } from "../../shell/pace";
import { playCue } from "../../shell/sound";
import { ConnectionLost } from "../../table/ConnectionLost";
import { useSession, useTable } from "../../table/hooks";
import { Menu } from "../../table/Menu";
import type { Session } from "../../table/session";
import { Mishap, Page } from "../../ui/Page";
import { FlickByFlick } from "./FlickByFlick";
import { Marks } from "./Marks";
import { Summary } from "./Summary";

const GAME = "highdice";
const TITLE = t("Daily High Dice");
const FAILURE = t("The challenge cannot be shown");
const LAST_LOOK_MS = 1200;

interface Props {
  day: string;
  /** Called once the end has been shown. */
  onEnd: () => void;
}

export default function Flicks({ day }: { day: string }) {
  const mine = tryAt(day, GAME);
  const [ended, setEnded] = useState(isFinished(mine));
  if (!ended || !mine) return <Opening day={day} onEnd={() => setEnded(true)} />;
  return (
    <Page title={TITLE} class="daily-done">
      <Summary day={day} game={GAME} done={mine} />
      {mine.table && <FlickByFlick id={mine.table} />}
    </Page>
  );
}

function Opening(props: Props) {
  const { value, error } = useLoaded(async () => ({ id: await openTable(props.day) }));
  useEffect(() => void (value && !value.id && props.onEnd()), [value]);
  if (error) return <Mishap title={FAILURE} reason={error} retry />;
  if (value?.id) return <Seated {...props} id={value.id} />;
  return (
    <Page title={TITLE} layout="full" class="daily-position">
      <p class="hint" role="status">
        {t("Setting out the dice…")}
      </p>
    </Page>
  );
}

function Seated({ id, ...props }: Props & { id: string }) {
  const { value: session, error } = useSession(id);
  if (error) return <Mishap title={FAILURE} reason={error} retry />;
  return session ? <Frame {...props} session={session} /> : null;
}

function Frame({ day, onEnd, session }: Props & { session: Session }) {
  const table = useTable(session);
  const { view } = table;
  useLayoutEffect(() => {
    noteTable(day, session.latest);
    return session.onUpdate((update) => noteTable(day, update.view));
  }, [session]);
  useEffect(() => {
    if (!view.over) return;
    if (table.last) playCue("win");
    pause(LAST_LOOK_MS).then(onEnd);
  }, [view.over]);
  if (table.gone) return <Mishap title={FAILURE} retry />;

  const { scored = [], flicks = 5 } = view.highdice?.challenge ?? {};
  const settling = !!view.highdice?.fallen.length;
  const place = view.over || settling ? scored.length : scored.length + 1;
  return (
    <Page title={TITLE} layout="full" class="table daily-table" tools={<Menu table={table} />}>
      <div class="stage" data-version={view.version} onPointerDownCapture={() => session.skip()}>
        <HighDice
          table={{ ...table, names: [t("You"), ""] }}
          opposite={
            <section class="hd-plate far daily-flicks">
              <h2>{t("Flick {place} of {all}", { place, all: flicks })}</h2>
              <Marks
                game={GAME}
                scores={settling ? scored.slice(0, -1) : scored}
                of={flicks}
                current={view.over ? undefined : place - 1}
              />
            </section>
          }
        />
      </div>
      <ConnectionLost table={table} />
    </Page>
  );
}
