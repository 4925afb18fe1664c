/** Joining a tournament, and leaving it. */

import { useEffect, useRef, useState } from "preact/hooks";
import { joinTournament, withdraw } from "../../api/club/tournaments";
import { useMe } from "../../club/me";
import { NeedsProfile } from "../../club/NeedsProfile";
import { t } from "../../shell/language";
import { Button } from "../../ui/Button";
import { Confirm } from "../../ui/Confirm";
import { Refusal } from "../../ui/Refusal";
import { useTask } from "../../ui/useTask";
import type { TournamentProps } from "./useTournament";

interface JoinProps extends TournamentProps {
  label: string;
  kind?: "primary" | "plain";
}

/** A newcomer is asked for a name, and has joined as soon as they have one. */
export function Join({ tournament, show, label, kind = "primary" }: JoinProps) {
  const profile = useMe();
  const { busy, error, run } = useTask();
  const join = () => run(() => joinTournament(tournament.id).then(show));
  const newcomer = useRef(false);
  useEffect(() => {
    if (profile && newcomer.current) void join();
    newcomer.current = profile === null;
  }, [profile]);
  return (
    <NeedsProfile action={label} reason={t("Pick a name to join. No e-mail, and no password.")}>
      <Button kind={kind} icon="check" disabled={busy} onClick={join}>
        {label}
      </Button>
      <Refusal reason={error} />
    </NeedsProfile>
  );
}

export function Withdraw({ tournament, show }: TournamentProps) {
  const [asking, setAsking] = useState(false);
  return (
    <>
      <Button kind="quiet" icon="flag" onClick={() => setAsking(true)}>
        {t("Withdraw")}
      </Button>
      {asking && (
        <Confirm
          title={t("Withdraw from the tournament?")}
          action={t("Withdraw")}
          perform={() => withdraw(tournament.id).then(show)}
          onClose={() => setAsking(false)}
        >
          <p>
            {tournament.started
              ? t("You keep your points, and get no more games until you join again.")
              : t("Your name comes off the list of players.")}
          </p>
        </Confirm>
      )}
    </>
  );
}
