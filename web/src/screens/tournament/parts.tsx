/** What the tournament's page and its big screen both draw. */

import type { Standing, Tournament } from "../../api/club/tournaments";
import { PlayerName } from "../../club/PlayerName";
import { number, t } from "../../shell/language";
import { Icon } from "../../ui/Icon";
import { leaders } from "./situation";
import { halves } from "./words";

export function Entrant({ of, plain }: { of?: Standing; plain?: boolean }) {
  return <PlayerName player={of && { ...of, id: of.player }} plain={plain} />;
}

/** No medal is shown for no points, as when all are level before the first result. */
export function Rank({ of: { rank, points } }: { of: Standing }) {
  return (
    <span class="club-rank" data-rank={points > 0 ? rank : undefined}>
      {rank === null ? "–" : number(rank)}
    </span>
  );
}

/** The first three, on blocks of oak. */
export function Podium({ tournament }: { tournament: Tournament }) {
  const best = leaders(tournament, 3);
  // Where more than three share the places, any choice among them would be unfair.
  const placed = best.filter(({ rank }) => best.length <= 3 || rank !== best[3].rank);
  if (!placed.length) return null;
  return (
    <ol class="podium" aria-label={t("The first places")}>
      {placed.map((each) => (
        <li key={each.player} data-rank={each.rank}>
          {each.rank === 1 && <Icon name="crown" />}
          <Entrant of={each} plain />
          <span class="podium-block">
            <Rank of={each} />
            {t("{points} pts", { points: halves(each.points) })}
          </span>
        </li>
      ))}
    </ol>
  );
}
