import { useState } from "preact/hooks";
import { reportName } from "../api/club/reports";
import { t } from "../shell/language";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { notify } from "../ui/Notices";
import { useTask } from "../ui/useTask";

interface Props {
  player: { id: string; name: string };
}

/** A quiet button that reports another player's name to the host, after asking. */
export function Report({ player }: Props) {
  const [asking, setAsking] = useState(false);
  return (
    <>
      <Button kind="quiet" icon="warning" onClick={() => setAsking(true)}>
        {t("Report this name")}
      </Button>
      {asking && <ReportDialog player={player} onClose={() => setAsking(false)} />}
    </>
  );
}

export function ReportDialog({ player, onClose }: Props & { onClose: () => void }) {
  const { busy, error, run } = useTask();
  const send = () =>
    run(async () => {
      await reportName(player.id);
      onClose();
      notify(t("Thank you. The host will find your report."));
    });
  const actions = (
    <>
      <Button onClick={onClose}>{t("Cancel")}</Button>
      <Button kind="primary" disabled={busy} onClick={send}>
        {t("Send the report")}
      </Button>
    </>
  );
  return (
    <Dialog title={t("Report this name")} onClose={onClose} actions={actions}>
      <p>{t("Is “{name}” rude, or does it pose as someone else?", { name: player.name })}</p>
      <p>{t("The host of this server can change it. The player is not told who reported it.")}</p>
      {error && (
        <p class="error" role="alert">
          {error}
        </p>
      )}
    </Dialog>
  );
}
