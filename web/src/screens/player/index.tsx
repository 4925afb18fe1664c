/** `/player/ID`: what anyone may know of a player. */

import "./player.css";
import {
  type PlayerHistory,
  type RatedPlayer,
  readPlayer,
  readPlayerHistory,
} from "../../api/club/ratings";
import { isNotFound } from "../../api/errors";
import type { GameName } from "../../api/types";
import { ClubPage } from "../../club/ClubPage";
import { useMe } from "../../club/me";
import { PlayerName } from "../../club/PlayerName";
import { Report } from "../../club/Report";
import { t } from "../../shell/language";
import { useLoaded } from "../../shell/loading";
import type { ScreenProps } from "../../shell/router";
import { site } from "../../shell/site";
import { Button } from "../../ui/Button";
import { Explanation } from "./figures";
import { RatingCard } from "./RatingCard";
import { RecentGames } from "./RecentGames";

export default function PlayerScreen({ path: [id] }: ScreenProps) {
  const { value, error } = useLoaded(() => load(id), id);
  const missing =
    value === null && t("There is no such player. The profile may have been deleted.");
  return (
    <ClubPage title={t("Player")} tab={value?.player.name} layout="wide">
      {value ? (
        <Player key={id} {...value} />
      ) : (
        <p class={`panel ${error ? "refusal" : ""}`} role="status">
          {missing || error || t("Loading…")}
        </p>
      )}
    </ClubPage>
  );
}

async function load(id: string | undefined) {
  if (!id || site.static) return null;
  try {
    const [player, history] = await Promise.all([readPlayer(id), readPlayerHistory(id)]);
    return { player, history };
  } catch (error) {
    if (isNotFound(error)) return null;
    throw error;
  }
}

function Player({ player, history }: { player: RatedPlayer; history: PlayerHistory }) {
  const me = useMe();
  const own = me?.id === player.id;
  const games = (Object.keys(player.ratings) as GameName[]).sort(
    (one, other) => player.ratings[other].games - player.ratings[one].games,
  );
  return (
    <>
      <header class="player-head">
        <h2>
          <PlayerName player={player} plain />
        </h2>
        {own ? (
          <Button kind="primary" icon="people" href="/lobby">
            {t("Find a game")}
          </Button>
        ) : (
          me !== undefined && (
            <Button kind="primary" icon="die" href={`/lobby?challenge=${player.id}`}>
              {t("Challenge")}
            </Button>
          )
        )}
      </header>
      <div class="club-columns">
        <div class="club-column-of">
          {games.map((game) => (
            <RatingCard
              key={game}
              game={game}
              rating={player.ratings[game]}
              points={history.ratings[game]}
            />
          ))}
        </div>
        <div class="club-column-of">
          <RecentGames games={history.games} />
          <Explanation />
        </div>
      </div>
      {me && !own && (
        <footer class="player-foot">
          <Report player={player} />
        </footer>
      )}
    </>
  );
}
