import { useState } from "preact/hooks";
import { isOnDevice } from "../device/kept";
import { Rules } from "../help/Rules";
import { Settings } from "../help/Settings";
import { ShareLink } from "../online/ShareLink";
import { seatLink } from "../online/useSeat";
import { list, mark, t } from "../shell/language";
import { changeSettings, useSettings } from "../shell/settings";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import type { IconName } from "../ui/Icon";
import type { TableProps } from "./hooks";
import { About } from "./Name";
import { SaveRecord } from "./SaveRecord";
import { houseRuleNames } from "./terms";

type Panel = "menu" | "rules" | "settings" | "watch" | "move" | "report" | "resign";

export function Menu({ table }: TableProps) {
  const { view, session, seats, club } = table;
  const { sound } = useSettings();
  const [open, setOpen] = useState<Panel | null>(null);
  const close = () => setOpen(null);
  const item = (panel: Panel, icon: IconName, text: string) => (
    <Button icon={icon} onClick={() => setOpen(panel)}>
      {text}
    </Button>
  );
  const shareable = !!session.host.server && !isOnDevice(view.id);
  const seated = seats.length > 0 && view.mode === "normal";
  const playing = seated && !view.over;
  const opponent = view.seats[1 - table.near];
  const reportable =
    club && seated && view.policy.listed && table.ratings?.[1 - table.near]?.player;
  return (
    <>
      <Button
        kind="quiet"
        icon={sound ? "sound" : "muted"}
        label={sound ? t("Mute") : t("Turn the sound on")}
        onClick={() => changeSettings({ sound: !sound })}
      />
      <Button kind="quiet" icon="menu" label={t("Menu")} onClick={() => setOpen("menu")} />
      {open === "menu" && (
        <Dialog title={t("Menu")} onClose={close}>
          <div class="menu stack">
            {item("rules", "book", t("Rules"))}
            {item("settings", "settings", t("Settings"))}
            {shareable && !view.waiting && item("watch", "eye", t("Invite someone to watch"))}
            {shareable &&
              seated &&
              session.token() &&
              item("move", "phone", t("Move to another device"))}
            {view.policy.dice !== "scripted" && <SaveRecord table={table} />}
            {reportable && item("report", "warning", t("Report the opponent’s name"))}
            {playing && !view.waiting && item("resign", "flag", t("Resign"))}
          </div>
          {club && <club.PhrasesToggle />}
          {view.house_rules.length > 0 && (
            <p class="hint">
              {t("House rules at this table: {rules}.", {
                rules: list(houseRuleNames(view), "unit"),
              })}
            </p>
          )}
        </Dialog>
      )}
      {open === "rules" && <Rules game={view.game} onClose={close} />}
      {open === "settings" && <Settings onClose={close} />}
      {open === "watch" && (
        <Dialog title={t("Invite someone to watch")} onClose={close}>
          <ShareLink path={`/table/${view.id}`} />
        </Dialog>
      )}
      {open === "move" && (
        <Dialog title={t("Move to another device")} onClose={close}>
          <p>
            {t("Open this on the other device. Keep it to yourself: whoever has it plays as you.")}
          </p>
          <ShareLink path={seatLink(session)} />
        </Dialog>
      )}
      {open === "report" && reportable && (
        <club.ReportDialog player={{ id: reportable, name: opponent.name }} onClose={close} />
      )}
      {open === "resign" && playing && <Resign table={table} onClose={close} />}
    </>
  );
}

/** On a shared device it is the player on turn who resigns. */
function Resign({ table, onClose }: TableProps & { onClose: () => void }) {
  const seat = table.seats.length === 1 ? table.near : table.view.turn;
  const resign = () => {
    onClose();
    table.session.act({ type: "resign" }, seat);
  };
  return (
    <Dialog
      title={t("Resign?")}
      onClose={onClose}
      actions={
        <>
          <Button onClick={onClose}>{t("Play on")}</Button>
          <Button kind="primary" icon="flag" onClick={resign}>
            {t("Resign")}
          </Button>
        </>
      }
    >
      <p>
        <About
          table={table}
          seat={seat}
          named={mark("{name} gives up.")}
          you={mark("You give up.")}
        />{" "}
        <About
          table={table}
          seat={1 - seat}
          named={mark("{name} wins this game.")}
          you={mark("You win this game.")}
        />
      </p>
    </Dialog>
  );
}
