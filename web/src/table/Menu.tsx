import { useState } from "preact/hooks";
import { Rules } from "../help/Rules";
import { Settings } from "../help/Settings";
import { ShareLink } from "../online/ShareLink";
import { seatLink } from "../online/useSeat";
import { changeSettings, useSettings } from "../shell/settings";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import type { IconName } from "../ui/Icon";
import type { TableProps } from "./hooks";
import { Name } from "./Name";
import { agree } from "./wording";

type Leaf = "menu" | "rules" | "settings" | "watch" | "move" | "resign";

export function Menu({ table }: TableProps) {
  const { view, session, seats } = table;
  const { sound } = useSettings();
  const [open, setOpen] = useState<Leaf | null>(null);
  const close = () => setOpen(null);
  const item = (leaf: Leaf, icon: IconName, text: string) => (
    <Button icon={icon} onClick={() => setOpen(leaf)}>
      {text}
    </Button>
  );
  const seated = seats.length > 0 && view.mode === "normal";
  const playing = seated && !view.over;
  return (
    <>
      <Button
        kind="quiet"
        icon={sound ? "sound" : "muted"}
        label={sound ? "Mute" : "Turn the sound on"}
        onClick={() => changeSettings({ sound: !sound })}
      />
      <Button kind="quiet" icon="menu" label="Menu" onClick={() => setOpen("menu")} />
      {open === "menu" && (
        <Dialog title="Menu" onClose={close}>
          <div class="menu stack">
            {item("rules", "book", "Rules")}
            {item("settings", "settings", "Settings")}
            {!view.waiting && item("watch", "eye", "Invite someone to watch")}
            {seated && item("move", "phone", "Move to another device")}
            {view.mode !== "tutorial" && (
              <Button
                icon="download"
                href={`${session.path}/record`}
                download={`${view.game}-${view.id.slice(0, 6)}.txt`}
              >
                Save the record
              </Button>
            )}
            {playing && !view.waiting && item("resign", "flag", "Resign")}
          </div>
          {view.house_rules.length > 0 && (
            <p class="hint">House rules at this table: {view.house_rules.join(", ")}.</p>
          )}
        </Dialog>
      )}
      {open === "rules" && <Rules game={view.game} onClose={close} />}
      {open === "settings" && <Settings onClose={close} />}
      {open === "watch" && (
        <Dialog title="Invite someone to watch" onClose={close}>
          <ShareLink path={`/table/${view.id}`} />
        </Dialog>
      )}
      {open === "move" && (
        <Dialog title="Move to another device" onClose={close}>
          <p>Open this on the other device. Keep it to yourself: whoever has it plays as you.</p>
          <ShareLink path={seatLink(session)} />
        </Dialog>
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
      title="Resign?"
      onClose={onClose}
      actions={
        <>
          <Button onClick={onClose}>Play on</Button>
          <Button kind="primary" icon="flag" onClick={resign}>
            Resign
          </Button>
        </>
      }
    >
      <p>
        <Name table={table} seat={seat} /> {agree(table.names[seat], "gives", "give")} up, and{" "}
        <Name table={table} seat={1 - seat} within /> {agree(table.names[1 - seat], "wins", "win")}{" "}
        this game.
      </p>
    </Dialog>
  );
}
