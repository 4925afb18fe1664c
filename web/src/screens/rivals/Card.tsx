import type { GameName } from "../../api/types";
import { SERIES_LENGTH, seriesUnderWay } from "../../rivals/ladder";
import { Portrait } from "../../rivals/Portrait";
import type { Rival } from "../../rivals/roster";
import { t, tc } from "../../shell/language";
import { tableAddress } from "../../table/create";
import type { SavedGame } from "../../table/saved";
import { Button } from "../../ui/Button";
import { Refusal } from "../../ui/Refusal";
import { useTask } from "../../ui/useTask";
import { keepPlan, LADDER, lastPlan, PLAIN, startGame } from "../start/plan";

export const STANDINGS = {
  beaten: tc("a rival on the ladder", "Beaten"),
  next: t("Your next rival"),
  ahead: t("Further up the ladder"),
};

export type Standing = keyof typeof STANDINGS;

interface Props {
  game: GameName;
  rival: Rival;
  standing: Standing;
  games: SavedGame[];
}

/** One rival: who it is, how it plays, and the ways to sit down with it. */
export function Card({ game, rival, standing, games }: Props) {
  const task = useTask();
  const { description, lesson } = rival.styles[game];
  const { name } = rival;
  const underWay = standing === "next" ? seriesUnderWay(game, games) : undefined;
  const [won, lost] = underWay?.series?.wins ?? [0, 0];
  const once = () => task.run(() => startGame(game, { ...PLAIN, level: rival.id }));
  const series = () => {
    keepPlan(game, { ...lastPlan(game), level: LADDER });
    task.run(() => startGame(game, PLAIN));
  };
  return (
    <section class="rival-card panel" aria-label={name} aria-busy={task.busy}>
      <Portrait id={rival.id} />
      <div class="rival-words">
        <p class="rival-standing">{STANDINGS[standing]}</p>
        <h2>{name}</h2>
        <p>{description}</p>
      </div>
      <div class="rival-play">
        {standing === "beaten" && (
          <p class="rival-lesson">
            <b>{t("The lesson of {name}", { name })}</b> {lesson}
          </p>
        )}
        {standing === "next" ? (
          <>
            {underWay ? (
              <Button kind="primary" icon="next" href={tableAddress(underWay)}>
                {t("Go on with the series, {won}–{lost}", { won, lost })}
              </Button>
            ) : (
              <Button kind="primary" icon="play" onClick={series}>
                {t("Play a best of {games}", { games: SERIES_LENGTH })}
              </Button>
            )}
            <p class="hint">
              {t(
                "Win it to climb a rung. A series with the coach or a move taken back earns none.",
              )}
            </p>
            <Button kind="quiet" onClick={once}>
              {t("Play one game for fun")}
            </Button>
          </>
        ) : (
          <Button icon="play" onClick={once}>
            {t("Play one game for fun")}
          </Button>
        )}
        {standing === "ahead" && (
          <p class="hint">{t("This rung opens when you have climbed those below it.")}</p>
        )}
        <Refusal reason={task.error} />
      </div>
    </section>
  );
}
