/** Challenges: those to the player, their own, and those that are open to all. */

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import {
  type Agenda,
  acceptChallenge,
  cancelSeek,
  declineChallenge,
  type Seek,
} from "../../api/club/lobby";
import { refreshAgenda } from "../../club/agenda";
import { ClubSection } from "../../club/ClubPage";
import { useMe } from "../../club/me";
import { PlayerName } from "../../club/PlayerName";
import { ratingText } from "../../club/rating";
import { rich, t } from "../../shell/language";
import { navigate, type ScreenProps } from "../../shell/router";
import { Button } from "../../ui/Button";
import { Refusal } from "../../ui/Refusal";
import { useTask } from "../../ui/useTask";
import { NewChallenge } from "./NewChallenge";
import { termsOf } from "./words";

interface Props extends Pick<ScreenProps, "query"> {
  open: Seek[];
  agenda?: Agenda;
}

export function Challenges({ open, agenda, query }: Props) {
  const profile = useMe();
  const [posting, setPosting] = useState(false);
  const { busy, error, run } = useTask();
  const opponent = query.get("challenge");
  const own = agenda?.seeks.filter((seek) => seek.challenge) ?? [];
  const aimed = agenda?.challenges ?? [];

  const button = (label: string, ask: () => Promise<unknown>, kind?: "primary" | "quiet") => (
    <Button kind={kind} disabled={busy} onClick={() => run(() => ask().finally(refreshAgenda))}>
      {label}
    </Button>
  );
  const accept = (seek: Seek) =>
    profile && button(t("Accept"), () => acceptChallenge(seek.id), "primary");
  const close = () => (opponent ? navigate("/lobby", { replace: true }) : setPosting(false));

  return (
    <ClubSection
      title={t("Challenges")}
      aside={
        profile && (
          <Button kind="quiet" icon="flag" onClick={() => setPosting(true)}>
            {t("Post a challenge")}
          </Button>
        )
      }
    >
      {aimed.length + own.length + open.length ? (
        <ul class="club-list lobby-challenges">
          {aimed.map((seek) => (
            <Row
              key={seek.id}
              seek={seek}
              mine
              who={rich("{name} challenges you", { name: <Rated seek={seek} /> })}
            >
              {button(t("Decline"), () => declineChallenge(seek.id), "quiet")}
              {accept(seek)}
            </Row>
          ))}
          {own.map((seek) => (
            <Row key={seek.id} seek={seek} mine who={awaited(seek)}>
              {button(t("Cancel"), () => cancelSeek(seek.id), "quiet")}
            </Row>
          ))}
          {open.map((seek) => (
            <Row key={seek.id} seek={seek} who={<Rated seek={seek} />}>
              {accept(seek)}
            </Row>
          ))}
        </ul>
      ) : (
        <p class="club-empty">{t("Nobody has posted a challenge.")}</p>
      )}
      <Refusal reason={error} />
      {profile && (posting || opponent) && <NewChallenge opponent={opponent} onClose={close} />}
    </ClubSection>
  );
}

function awaited({ opponent }: Seek) {
  return opponent
    ? rich("Waiting for {name} to come to the lobby and accept", {
        name: <PlayerName player={opponent} />,
      })
    : t("Waiting for anyone to accept");
}

function Rated({ seek }: { seek: Seek }) {
  return (
    <>
      <PlayerName player={seek.player} /> ({ratingText(seek)})
    </>
  );
}

interface RowProps {
  seek: Seek;
  who: ComponentChildren;
  mine?: boolean;
  children: ComponentChildren;
}

function Row({ seek, who, mine, children }: RowProps) {
  return (
    <li class={mine ? "mine" : undefined}>
      <span class="club-grow">
        {who}
        <small>{termsOf(seek)}</small>
      </span>
      <span class="row">{children}</span>
    </li>
  );
}
