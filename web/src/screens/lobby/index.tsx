/** `/lobby`: find a game, take a challenge, or watch. */

import "./lobby.css";
import { useEffect, useState } from "preact/hooks";
import { type Lobby, readLobby } from "../../api/club/lobby";
import { GAME_TITLES } from "../../api/types";
import { useAgenda } from "../../club/agenda";
import { ClubPage, ClubSection } from "../../club/ClubPage";
import { useMe } from "../../club/me";
import { NeedsProfile } from "../../club/NeedsProfile";
import { PlayerName } from "../../club/PlayerName";
import { poll } from "../../club/polling";
import { expectGame } from "../../club/summoning";
import { rich, t, tn } from "../../shell/language";
import type { ScreenProps } from "../../shell/router";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { Challenges } from "./Challenges";
import { QuickMatch } from "./QuickMatch";
import { stakesOf } from "./words";

const PAUSE_MS = 2500;

export default function LobbyScreen({ query }: ScreenProps) {
  return (
    <ClubPage title={t("Play online")} layout="wide">
      <Hall query={query} />
    </ClubPage>
  );
}

function Hall({ query }: Pick<ScreenProps, "query">) {
  const id = useMe()?.id;
  const agenda = useAgenda();
  const [lobby, setLobby] = useState<Lobby>();
  useEffect(() => (id ? expectGame() : undefined), [id]);
  useEffect(
    () =>
      poll(
        async () => setLobby(await readLobby()),
        () => setLobby(undefined),
        () => PAUSE_MS,
      ),
    [id],
  );
  const game = agenda?.games.at(-1);
  return (
    <div class="club-columns">
      <div class="club-column-of">
        <NeedsProfile>
          {game ? (
            <section class="club-mat stack">
              <h2>{t("Your game is on")}</h2>
              <p>
                {rich("{game} against {name}. The clock is running.", {
                  game: GAME_TITLES[game.game],
                  name: <PlayerName player={game.opponent} plain />,
                })}
              </p>
              <Button kind="primary" icon="play" href={`/table/${game.table}`}>
                {t("Go to the game")}
              </Button>
            </section>
          ) : (
            <QuickMatch kinds={lobby?.quick ?? []} agenda={agenda} query={query} />
          )}
        </NeedsProfile>
      </div>
      <div class={`club-column-of ${agenda?.challenges.length ? "lobby-urgent" : ""}`}>
        {(lobby || id) && (
          <Challenges open={lobby?.challenges ?? []} agenda={agenda} query={query} />
        )}
        {lobby && <LiveGames lobby={lobby} />}
      </div>
    </div>
  );
}

function LiveGames({ lobby: { games, playing } }: { lobby: Lobby }) {
  return (
    <ClubSection
      title={t("Live games")}
      aside={playing > 0 && tn("{count} game", "{count} games", playing)}
    >
      {games.length ? (
        <ul class="club-list">
          {games.map(({ table, game, rated, players: [first, second], tournament }) => (
            <li key={table}>
              <a class="club-row" href={`/table/${table}`}>
                <span class="club-grow">
                  {rich("{first} against {second}", {
                    first: <PlayerName player={first} plain />,
                    second: <PlayerName player={second} plain />,
                  })}
                  <small>
                    {GAME_TITLES[game]} · {tournament ? t("Tournament") : stakesOf(rated)}
                  </small>
                </span>
                <Icon name="eye" />
                <span class="unseen">{t("Watch")}</span>
              </a>
            </li>
          ))}
        </ul>
      ) : (
        <p class="club-empty">{t("No public game is on just now.")}</p>
      )}
    </ClubSection>
  );
}
