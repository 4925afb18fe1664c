/** `/games`: the games played from this browser, and those of its profile. */

import "../../coach/chances.css";
import "./games.css";
import { useMemo, useState } from "preact/hooks";
import { GAME_TITLES, isGame } from "../../api/types";
import { BackupDialog } from "../../backup/BackupDialog";
import { t } from "../../shell/language";
import type { ScreenProps } from "../../shell/router";
import { forgetGame } from "../../table/saved";
import { Button } from "../../ui/Button";
import { GameSwitch } from "../../ui/GameSwitch";
import { Page } from "../../ui/Page";
import { GameList } from "./GameList";
import { readHistory, useHistory } from "./history";
import { Results } from "./Results";
import { SkillLink } from "./SkillLink";

export default function MyGames({ path: [named = ""] }: ScreenProps) {
  const [backingUp, setBackingUp] = useState(false);
  const [restores, setRestores] = useState(0);
  const initial = useMemo(readHistory, [restores]);
  const game = isGame(named) ? named : (initial[0]?.game ?? "knucklebones");
  const [all, setAll] = useHistory(initial, game);
  const games = all.filter((each) => each.game === game);
  const forget = (id: string) => {
    forgetGame(id);
    setAll(all.filter((each) => each.id !== id));
  };
  return (
    <Page
      title={t("My games")}
      layout="wide"
      class="games"
      tools={
        <>
          <Button kind="quiet" onClick={() => setBackingUp(true)}>
            {t("Backup")}
          </Button>
          <Button kind="quiet" icon="search" label={t("Review a record")} href="/review" />
        </>
      }
    >
      <GameSwitch screen="games" game={game} />
      {games.length ? (
        <>
          <Results game={game} games={games} />
          <SkillLink game={game} games={games} />
          <GameList key={game} games={games} onForget={forget} />
        </>
      ) : (
        <section class="games-none panel stack">
          <h2>{t("No games of {game} yet", { game: GAME_TITLES[game] })}</h2>
          <p>
            {t("Each game that you play in this browser is listed here, with how well you chose.")}
          </p>
          <div class="row">
            <Button kind="primary" icon="play" href="/">
              {t("Play a game")}
            </Button>
            <Button href={`/tutorial/${game}`}>{t("Learn the rules")}</Button>
            <Button onClick={() => setBackingUp(true)}>{t("Restore a backup")}</Button>
          </div>
        </section>
      )}
      {backingUp && (
        <BackupDialog
          onRestored={() => setRestores((count) => count + 1)}
          onClose={() => setBackingUp(false)}
        />
      )}
    </Page>
  );
}
