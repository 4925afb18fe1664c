/** Your tournaments, those that are open to all, and the way to make one. */

import "../tournament/tournament.css";
import { useEffect, useState } from "preact/hooks";
import { listTournaments, type TournamentSummary } from "../../api/club/tournaments";
import type { Schemas } from "../../api/types";
import { ClubPage, ClubSection } from "../../club/ClubPage";
import { useMe } from "../../club/me";
import { NeedsProfile } from "../../club/NeedsProfile";
import { poll } from "../../club/polling";
import { date, t } from "../../shell/language";
import { Button } from "../../ui/Button";
import { Refusal } from "../../ui/Refusal";
import { playerCount, stageOf, termsOf } from "../tournament/words";
import { NewTournament } from "./NewTournament";

const PAUSE_MS = 5000;

export default function Tournaments() {
  return (
    <ClubPage title={t("Tournaments")}>
      <Overview />
    </ClubPage>
  );
}

function Overview() {
  const profile = useMe();
  const [{ lists, error }, setLoaded] = useState<{
    lists?: Schemas["TournamentList"];
    error?: string;
  }>({});
  const [making, setMaking] = useState(false);
  useEffect(
    () =>
      poll(
        async () => setLoaded({ lists: await listTournaments() }),
        ({ message }) => setLoaded({ error: message }),
        () => PAUSE_MS,
      ),
    [profile?.id],
  );
  return (
    <>
      <section class="tournament-next club-mat">
        <div>
          <h2>{t("Hold a tournament")}</h2>
          <p>{t("Share one link. The pairings, clocks and standings look after themselves.")}</p>
        </div>
        <div class="tournament-actions">
          {making && !profile ? (
            <NeedsProfile reason={t("First, pick the name that players will know you by.")} />
          ) : (
            <Button kind="primary" icon="crown" onClick={() => setMaking(true)}>
              {t("Make a tournament")}
            </Button>
          )}
        </div>
      </section>
      <Refusal reason={error} />
      {!!lists?.yours.length && <Listing title={t("Your tournaments")} items={lists.yours} />}
      {lists && <Listing title={t("Open tournaments")} items={lists.open} />}
      {making && profile && <NewTournament maker={profile.name} onClose={() => setMaking(false)} />}
    </>
  );
}

function Listing({ title, items }: { title: string; items: TournamentSummary[] }) {
  return (
    <ClubSection title={title}>
      {items.length ? (
        <ul class="club-list">
          {items.map((each) => (
            <li key={each.id}>
              <a class="club-row" href={`/tournament/${each.id}`}>
                <span class="club-grow">
                  <b>
                    <bdi translate={false}>{each.name}</bdi>
                  </b>
                  <small>{termsOf(each)}</small>
                  <small>
                    {playerCount(each.entrants)} · {date(each.created_at * 1000)}
                  </small>
                </span>
                <span class={each.started && !each.over ? "club-tag lit" : "club-tag"}>
                  {stageOf(each)}
                </span>
              </a>
            </li>
          ))}
        </ul>
      ) : (
        <p class="club-empty">{t("None just now. To join a private one, ask for its link.")}</p>
      )}
    </ClubSection>
  );
}
