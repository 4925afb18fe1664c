import { useState } from "preact/hooks";
import { reportName } from "../api/club/reports";
import { t } from "../shell/language";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { notify } from "../ui/Notices";
import { useTask } from "../ui/useTask";

/** A quiet button that reports another player's name to the host, after asking. */
export function Report({ player }: { player: { id: string; name: string } }) {
  const [asking, setAsking] = useState(false);
  const { busy, error, run } = useTask();
  const close = () => setAsking(false);
  const send = () =>
    run(async () => {
      await reportName(player.id);
      close();
      notify(t("Thank you. The host will find your report."));
    });
  return (
    <>
      <Button kind="quiet" icon="warning" onClick={() => setAsking(true)}>
        {t("Report this name")}
      </Button>
      {asking && (
        <Dialog
          title={t("Report this name")}
          onClose={close}
          actions={
            <>
              <Button onClick={close}>{t("Cancel")}</Button>
              <Button kind="primary" disabled={busy} onClick={send}>
                {t("Send the report")}
              </Button>
            </>
          }
        >
          <p>
            {t("Is “{name}” rude, or does it pose as someone else?", { name: player.name })}{" "}
            {t("The host of this server can change it. The player is not told who reported it.")}
          </p>
          {error && (
            <p class="error" role="alert">
              {error}
            </p>
          )}
        </Dialog>
      )}
    </>
  );
}
