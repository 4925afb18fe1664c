/** The frame around a game with real dice: undo, the menu, and a screen that stays on. */

import { useState } from "preact/hooks";
import { GAME_TITLES, type Update } from "../../api/types";
import { Rules } from "../../help/Rules";
import { list, mark, t } from "../../shell/language";
import { changeSettings, useSettings } from "../../shell/settings";
import { playKnock, playShatter } from "../../shell/sound";
import { type TableProps, useTable } from "../../table/hooks";
import { SaveRecord } from "../../table/SaveRecord";
import type { Session } from "../../table/session";
import { houseRuleNames } from "../../table/terms";
import { Button } from "../../ui/Button";
import { Toggle } from "../../ui/Choice";
import { Dialog } from "../../ui/Dialog";
import { Mishap, Page } from "../../ui/Page";
import { useKeys } from "../../ui/useKeys";
import { FaceToFaceToggle } from "./facing";
import { HighDiceKeeper } from "./highdice";
import { useLastStep, useWakeLock } from "./hooks";
import { KnucklebonesKeeper } from "./knucklebones";
import { Says } from "./parts";

const SCREENS = { knucklebones: KnucklebonesKeeper, highdice: HighDiceKeeper };
const KEYS = {
  knucklebones: t("Keys: 1 to 6 for the die, A, B or C for its column, and U to undo."),
  highdice: t("Keys: 1 to 6 for the faces, D for done, M for a miss, K to keep, and U to undo."),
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
  if (table.gone) return <Mishap title={t("This game is no longer stored")} />;

  const Screen = SCREENS[view.game];
  const tools = (
    <>
      <Button kind="quiet" icon="undo" disabled={!canUndo} onClick={undo}>
        {t("Undo")}
      </Button>
      <Button kind="quiet" icon="menu" label={t("Menu")} onClick={() => setMenu(true)} />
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
  const houseRules = houseRuleNames(view);
  if (reading) return <Rules game={view.game} onClose={onClose} />;
  return (
    <Dialog title={t("Played with real dice")} onClose={onClose}>
      {houseRules.length > 0 && (
        <p>{t("House rules: {rules}.", { rules: list(houseRules, "unit") })}</p>
      )}
      <FaceToFaceToggle />
      <Toggle label={t("Sound")} value={sound} onChange={(on) => changeSettings({ sound: on })} />
      <Button icon="book" onClick={() => setReading(true)}>
        {t("Rules")}
      </Button>
      <SaveRecord table={table} />
      <Button icon="pencil" href={`/scorekeeper?game=${view.game}`}>
        {t("Start another game")}
      </Button>
      {!view.over &&
        seats.map((seat) => (
          <Button key={seat} icon="flag" onClick={() => resign(seat)}>
            <span>
              <Says name={names[seat]} named={mark("{name} resigns")} you={mark("You resign")} />
            </span>
          </Button>
        ))}
      <p class="hint">{KEYS[view.game]}</p>
      {!("wakeLock" in navigator) && (
        <p class="hint">
          {t(
            "This browser may let the screen sleep, as most do without HTTPS. Nothing is lost if so.",
          )}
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
