/** The frame around a game with real dice: undo, the menu, and a screen that stays on. */

import { useState } from "preact/hooks";
import { GAME_TITLES, type Update } from "../../api/types";
import { Rules } from "../../help/Rules";
import { changeSettings, useSettings } from "../../shell/settings";
import { playKnock, playShatter } from "../../shell/sound";
import { type TableProps, useTable } from "../../table/hooks";
import type { Session } from "../../table/session";
import { Button } from "../../ui/Button";
import { Toggle } from "../../ui/Choice";
import { Dialog } from "../../ui/Dialog";
import { Mishap, Page } from "../../ui/Page";
import { useKeys } from "../../ui/useKeys";
import { FaceToFaceToggle } from "./facing";
import { HighDiceKeeper } from "./highdice";
import { useLastStep, useWakeLock } from "./hooks";
import { KnucklebonesKeeper } from "./knucklebones";
import { Does } from "./parts";

const SCREENS = { knucklebones: KnucklebonesKeeper, highdice: HighDiceKeeper };
const KEYS = {
  knucklebones: "1 to 6 for the die, A, B or C for its column",
  highdice: "1 to 6 for the faces, D for done, M for a miss, K to keep",
};

export function Keeper({ session }: { session: Session }) {
  const table = useTable(session);
  const { view, seats } = table;
  const step = useLastStep(table, knock);
  const [menu, setMenu] = useState(false);
  const canUndo = view.can_undo && seats.length > 0;
  const undo = () => canUndo && session.act({ type: "undo" });
  useKeys({ u: undo });
  useWakeLock(!view.over);
  if (table.gone) return <Mishap title="The server no longer has this game" />;

  const Screen = SCREENS[view.game];
  const tools = (
    <>
      <Button kind="quiet" icon="undo" disabled={!canUndo} onClick={undo}>
        Undo
      </Button>
      <Button kind="quiet" icon="menu" label="Menu" onClick={() => setMenu(true)} />
    </>
  );
  return (
    <Page title={GAME_TITLES[view.game]} layout="full" tools={tools} class="keeper-main">
      <Screen table={table} step={step} />
      {menu && <Menu table={table} onClose={() => setMenu(false)} />}
    </Page>
  );
}

function Menu({ table, onClose }: TableProps & { onClose: () => void }) {
  const { view, session, seats, names } = table;
  const { sound } = useSettings();
  const [reading, setReading] = useState(false);
  const resign = (seat: number) => {
    session.act({ type: "resign" }, seat);
    onClose();
  };
  if (reading) return <Rules game={view.game} onClose={onClose} />;
  return (
    <Dialog title="Played with real dice" onClose={onClose}>
      {view.house_rules.length > 0 && <p>House rules: {view.house_rules.join(", ")}.</p>}
      <FaceToFaceToggle />
      <Toggle label="Sound" value={sound} onChange={(on) => changeSettings({ sound: on })} />
      <Button icon="book" onClick={() => setReading(true)}>
        Rules
      </Button>
      <Button icon="download" href={`${session.path}/record`} download={`${view.game}.txt`}>
        Save the record
      </Button>
      <Button icon="pencil" href={`/scorekeeper?game=${view.game}`}>
        Start another game
      </Button>
      {!view.over &&
        seats.map((seat) => (
          <Button key={seat} icon="flag" onClick={() => resign(seat)}>
            <span>
              <Does name={names[seat]} verb="resign" />
            </span>
          </Button>
        ))}
      <p class="hint">Keys: {KEYS[view.game]}, and U to undo.</p>
      {!("wakeLock" in navigator) && (
        <p class="hint">
          This browser may let the screen sleep, as most do without HTTPS. Nothing is lost if so.
        </p>
      )}
    </Dialog>
  );
}

/** A knock says that an entry was taken, to players whose eyes are on the table. */
function knock({ event }: Update): void {
  if (event.type === "placed" && event.destroyed) playShatter();
  else if (["placed", "knocked", "settled", "undone"].includes(event.type)) playKnock("table", 0.4);
}
