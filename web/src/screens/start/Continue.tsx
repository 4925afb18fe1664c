/** The games and series that wait for the player, the most pressing first. */

import { useState } from "preact/hooks";
import { GAME_TITLES } from "../../api/types";
import { GameDie } from "../../pieces/GameDie";
import { rivalAt } from "../../rivals/cast";
import { Portrait } from "../../rivals/Portrait";
import { number, rich, t, tn } from "../../shell/language";
import { useRemembered } from "../../shell/place";
import { tableAddress } from "../../table/create";
import { type SavedGame, savedGames } from "../../table/saved";
import { shownName } from "../../table/wording";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { useChecks } from "../games/check";
import { Standing } from "../games/Standing";
import { waitingGames } from "../games/waiting";

const AT_FIRST = 3;
const MORE_AT_ONCE = 24;

const read = () => waitingGames(savedGames());

export function Continue() {
  const [games, setGames] = useState(read);
  const [shown, setShown] = useRemembered("waiting shown", AT_FIRST);
  useChecks(() => setGames(read()));
  if (!games.length) return null;
  return (
    <section class="start-unfinished" aria-label={t("Continue")}>
      <h2>{t("Continue")}</h2>
      <div>
        {games.slice(0, shown).map((game) => (
          <Card key={game.id} game={game} />
        ))}
      </div>
      {games.length > shown && (
        <Button kind="quiet" onClick={() => setShown(shown + MORE_AT_ONCE)}>
          {tn(
            "Show {count} more",
            "Show {count} more",
            Math.min(games.length - shown, MORE_AT_ONCE),
          )}
        </Button>
      )}
    </section>
  );
}

function Card({ game }: { game: SavedGame }) {
  const { scores, seats, series, over, waiting } = game;
  const rival = rivalAt(game.bots);
  const names = game.names.map(shownName);
  const own = seats[0] ?? 0;
  const ownFirst = (pair: readonly number[]) => `${number(pair[own])}–${number(pair[1 - own])}`;
  const title = GAME_TITLES[game.game];
  return (
    <a class="panel" href={tableAddress(game)}>
      {rival ? <Portrait id={rival.id} /> : <GameDie game={game.game} />}
      <span>
        <b>
          {over || waiting ? title : t("{game}, {score}", { game: title, score: ownFirst(scores) })}
        </b>
        <span>
          {series && series.best_of > 1 && (
            <>
              {t("Best of {games}, {score}", {
                games: series.best_of,
                score: ownFirst(series.wins),
              })}{" "}
              ·{" "}
            </>
          )}
          {rich("{name} and {opponent}", {
            name: <bdi>{names[own]}</bdi>,
            opponent: <bdi>{names[1 - own]}</bdi>,
          })}
        </span>
        <Standing game={game} />
      </span>
      <Icon name="next" />
    </a>
  );
}
