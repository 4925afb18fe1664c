import { useState } from "preact/hooks";
import { reportName } from "../api/club/players";
import { t } from "../shell/language";
import { Button } from "../ui/Button";
import { Confirm } from "../ui/Confirm";
import { notify } from "../ui/Notices";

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
  const send = () =>
    reportName(player.id).then(() => notify(t("Thank you. The host will find your report.")));
  return (
    <Confirm
      title={t("Report this name")}
      action={t("Send the report")}
      perform={send}
      onClose={onClose}
    >
      <p>{t("Is “{name}” rude, or does it pose as someone else?", { name: player.name })}</p>
      <p>{t("The host of this server can change it. The player is not told who reported it.")}</p>
    </Confirm>
  );
}
