/** The way out of a game with no clock whose other player does not come back. */

import "./online.css";
import { useEffect, useState } from "preact/hooks";
import { rich, t } from "../shell/language";
import type { TableProps } from "../table/hooks";
import { Name } from "../table/Name";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";

export function CallOff({ table }: TableProps) {
  const { view, seats, session, presence, connected } = table;
  const at = view.call_off_at;
  const [asking, setAsking] = useState(false);
  const [, redraw] = useState({});
  const due = at !== null && session.now() >= at;
  useEffect(() => {
    if (at === null || due) return;
    const timer = setInterval(() => session.now() >= at && redraw({}), 1000);
    return () => clearInterval(timer);
  }, [at, due]);
  const waits = seats.length === 1 && seats[0] !== view.turn;
  if (!(due && waits && connected) || presence?.seats[view.turn] !== false) return null;
  const close = () => setAsking(false);
  const callOff = () => {
    close();
    session.act({ type: "call_off" }, seats[0]);
  };
  return (
    <div class="table-prompt call-off">
      <p role="status">
        {rich("{name} is away, and has not moved for a while.", {
          name: <Name table={table} seat={view.turn} />,
        })}
      </p>
      <Button onClick={() => setAsking(true)}>{t("Call the game off")}</Button>
      {asking && (
        <Dialog
          title={t("Call the game off?")}
          onClose={close}
          actions={
            <>
              <Button onClick={close}>{t("Keep waiting")}</Button>
              <Button kind="primary" onClick={callOff}>
                {t("Call it off")}
              </Button>
            </>
          }
        >
          <p>{t("The game ends here and does not count. Nobody wins or loses.")}</p>
        </Dialog>
      )}
    </div>
  );
}
