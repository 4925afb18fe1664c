import { standingsFile, type Tournament } from "../../api/club/tournaments";
import { ClubSection } from "../../club/ClubPage";
import { number, rich, t, tc } from "../../shell/language";
import { Button } from "../../ui/Button";
import { Entrant, Rank } from "./parts";
import { fieldOf } from "./situation";
import { halves, playerCount, STATUSES } from "./words";

interface Props {
  tournament: Tournament;
  player?: string;
}

export function Standings({ tournament, player }: Props) {
  const swiss = tournament.format === "swiss";
  const file = (
    <Button kind="quiet" icon="download" href={standingsFile(tournament.id)} download="">
      {t("Download as CSV")}
    </Button>
  );
  return (
    <ClubSection title={t("Standings")} aside={file} class="tournament-standings">
      <table class="club-table">
        <thead>
          <tr>
            <th scope="col">
              <span class="unseen">{tc("rank in a tournament", "Place")}</span>
            </th>
            <th scope="col">{t("Player")}</th>
            <th scope="col" class="number">
              {t("Points")}
            </th>
            {swiss && (
              <th scope="col" class="number">
                <abbr title={t("Buchholz")}>{tc("short for Buchholz", "Bh")}</abbr>
              </th>
            )}
            <th scope="col" class="number">
              <abbr title={t("Sonneborn–Berger")}>{tc("short for Sonneborn–Berger", "SB")}</abbr>
            </th>
          </tr>
        </thead>
        <tbody>
          {tournament.standings.map((each) => (
            <tr key={each.player} class={each.player === player ? "mine" : undefined}>
              <td>
                <Rank of={each} />
              </td>
              <th scope="row" class="club-grow">
                <Entrant of={each} />{" "}
                {each.status !== "in" && <span class="club-tag">{STATUSES[each.status]}</span>}
              </th>
              <td class="number tournament-points">{halves(each.points)}</td>
              {swiss && <td class="number tie-break">{number(each.buchholz ?? 0)}</td>}
              <td class="number tie-break">{number(each.sonneborn_berger)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p class="hint">
        {swiss
          ? rich(
              "Ties go to whoever had the harder games: <b>Bh</b> (Buchholz) adds up your opponents’ points, and then <b>SB</b> (Sonneborn–Berger) those of the ones you beat, with half for a draw.",
              { b: (text) => <b>{text}</b> },
            )
          : rich(
              "Ties go to whoever beat the stronger players: <b>SB</b> (Sonneborn–Berger) adds up the points of those you beat, with half for a draw.",
              { b: (text) => <b>{text}</b> },
            )}
      </p>
    </ClubSection>
  );
}

/** In place of the standings, before the start. */
export function Field({ tournament, player }: Props) {
  const field = fieldOf(tournament);
  return (
    <ClubSection title={t("Players")} aside={field.length > 0 && playerCount(field.length)}>
      {field.length ? (
        <ul class="club-list tournament-field">
          {field.map((each) => (
            <li key={each.player} class={each.player === player ? "mine" : undefined}>
              <Entrant of={each} />
            </li>
          ))}
        </ul>
      ) : (
        <p class="club-empty">{t("Nobody has joined yet.")}</p>
      )}
    </ClubSection>
  );
}
