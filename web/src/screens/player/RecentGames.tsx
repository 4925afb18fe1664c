import { GAME_TITLES, type Schemas } from "../../api/types";
import { ClubSection } from "../../club/ClubPage";
import { PlayerName } from "../../club/PlayerName";
import { date, percent, rich, t, tc } from "../../shell/language";
import { useRemembered } from "../../shell/place";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { signed } from "./figures";

type Game = Schemas["PublicGame"];

const AT_FIRST = 8;
const SIGNED_PERCENT = { signDisplay: "exceptZero" } as const;
/** By twice the score. */
const RESULTS = [
  tc("result of one game", "Lost"),
  tc("result of one game", "Draw"),
  tc("result of one game", "Won"),
];

export function RecentGames({ games }: { games: Game[] }) {
  const [all, setAll] = useRemembered("all recent games", false);
  return (
    <ClubSection title={t("Recent games")} class="player-games">
      {games.length ? (
        <ul class="club-list">
          {(all ? games : games.slice(0, AT_FIRST)).map((game, index) => (
            <li key={game.table ?? index}>
              {game.table ? (
                <a class="club-row" href={`/review/${game.table}`}>
                  <Entry game={game} />
                  <Icon name="next" />
                </a>
              ) : (
                <Entry game={game} />
              )}
            </li>
          ))}
        </ul>
      ) : (
        <p class="club-empty">{t("No public games yet. Games by private link are never shown.")}</p>
      )}
      {!all && games.length > AT_FIRST && (
        <Button onClick={() => setAll(true)}>{t("Show more")}</Button>
      )}
    </ClubSection>
  );
}

function Entry({ game }: { game: Game }) {
  const luck = game.luck === null ? null : percent(game.luck, SIGNED_PERCENT);
  return (
    <>
      <b class="player-result" data-score={game.score}>
        {RESULTS[2 * game.score]}
      </b>
      <span class="club-grow">
        {rich("against {opponent}", { opponent: <PlayerName player={game.opponent} plain /> })}
        <small>
          {GAME_TITLES[game.game]} · <span>{date(game.ended_at * 1000)}</span>
        </small>
      </span>
      <span class="player-change">
        {game.change === null ? <small>{t("casual")}</small> : <b>{signed(game.change)}</b>}
        {luck && <small>{t("luck {percent}", { percent: luck })}</small>}
      </span>
    </>
  );
}
