/** `/tournament/ID` is the page that players share, and `/tournament/ID/screen` its big screen. */

import "./tournament.css";
import { useEffect, useState } from "preact/hooks";
import { ClubPage, ClubSection } from "../../club/ClubPage";
import { useMe } from "../../club/me";
import { expectGame } from "../../club/summoning";
import { ShareLink } from "../../online/ShareLink";
import { t } from "../../shell/language";
import { useRemembered } from "../../shell/place";
import type { ScreenProps } from "../../shell/router";
import { site } from "../../shell/site";
import { Button } from "../../ui/Button";
import { Choice } from "../../ui/Choice";
import { Dialog } from "../../ui/Dialog";
import { BigScreen } from "./BigScreen";
import { Next } from "./Next";
import { OrganiserTools } from "./Organiser";
import { Rounds } from "./Pairings";
import { Field, Standings } from "./Standings";
import { standingOf } from "./situation";
import { type TournamentProps, useTournament } from "./useTournament";

const BACK = { label: t("Tournaments"), href: "/tournaments" };

export default function TournamentScreen({ path: [id = "-", view] }: ScreenProps) {
  if (site.static) return <ClubPage title={t("Tournament")} />;
  return <Followed key={id} id={id} big={view === "screen"} />;
}

function Followed({ id, big }: { id: string; big: boolean }) {
  const { tournament, refusal, show } = useTournament(id);
  const profile = useMe();
  if (refusal)
    return (
      <ClubPage title={t("Tournament")} back={BACK}>
        <ClubSection title={t("This tournament cannot be shown")}>
          <p class="refusal">
            {refusal.status === 404
              ? t("It was called off, or the link is not complete.")
              : refusal.message}
          </p>
        </ClubSection>
      </ClubPage>
    );
  if (!tournament || profile === undefined) return null;
  if (big) return <BigScreen tournament={tournament} />;
  return <TournamentPage tournament={tournament} show={show} player={profile?.id} />;
}

function TournamentPage(props: TournamentProps & { player?: string }) {
  const { tournament, player } = props;
  const { id, name, started, over } = tournament;
  const [sharing, setSharing] = useState(false);
  const entered = !over && standingOf(tournament, player)?.status === "in";
  useEffect(() => (entered ? expectGame() : undefined), [entered]);
  const makes = player === tournament.maker;
  const link = <ShareLink path={`/tournament/${id}`} />;
  const tools = (
    <>
      <Button
        kind="quiet"
        icon="link"
        label={t("Share the link")}
        onClick={() => setSharing(true)}
      />
      <Button kind="quiet" icon="grid" label={t("Big screen")} href={`/tournament/${id}/screen`} />
    </>
  );
  const organiser = makes && (
    <section class="tournament-tools" aria-label={t("For the organiser")}>
      <Button icon="grid" href={`/tournament/${id}/screen`}>
        {t("Big screen")}
      </Button>
      <OrganiserTools {...props} />
    </section>
  );
  const invitation = <ClubSection title={t("Invite players")}>{link}</ClubSection>;
  return (
    <ClubPage title={name} back={BACK} tools={tools} layout="wide" class="tournament">
      <Next {...props} />
      {organiser}
      {started ? (
        <Progress {...props} />
      ) : (
        <div class="club-columns">
          {makes && invitation}
          <Field {...props} />
          {!makes && invitation}
        </div>
      )}
      {sharing && (
        <Dialog title={t("Share the link")} onClose={() => setSharing(false)}>
          {link}
        </Dialog>
      )}
    </ClubPage>
  );
}

/** Side by side where there is room. A phone shows one, since each may be 40 rows long. */
function Progress(props: TournamentProps & { player?: string }) {
  const [part, setPart] = useRemembered<"standings" | "pairings">("part", "standings");
  return (
    <div class="club-columns tournament-progress" data-part={part}>
      <Choice
        label={t("What to show")}
        options={[
          ["standings", t("Standings")],
          ["pairings", t("Pairings")],
        ]}
        value={part}
        onChange={setPart}
      />
      <Standings {...props} />
      <Rounds {...props} />
    </div>
  );
}
