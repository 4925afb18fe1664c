/** `/skill`: how well the player chooses, whatever the dice did. */

import "./skill.css";
import { useMemo } from "preact/hooks";
import { isGame } from "../../api/types";
import { useReviews } from "../../reviews/background";
import { t, tn } from "../../shell/language";
import type { ScreenProps } from "../../shell/router";
import { countGames } from "../../skill/counted";
import { estimate } from "../../skill/estimate";
import reader from "../../skill/reader";
import { savedGames } from "../../table/saved";
import { Button } from "../../ui/Button";
import { GameSwitch } from "../../ui/GameSwitch";
import { Page } from "../../ui/Page";
import { Habit } from "./Habit";
import { Level } from "./Level";
import { Progress } from "./Progress";

export default function Skill({ path: [named = ""] }: ScreenProps) {
  const all = useMemo(savedGames, []);
  const game = isGame(named) ? named : (all.find(({ over }) => over)?.game ?? "knucklebones");
  const games = useMemo(() => all.filter((each) => each.game === game), [game]);
  const { done, stalled } = useReviews(reader, games);
  const { counted, waiting, left } = useMemo(() => countGames(games), [games, done]);
  const found = estimate(counted);
  return (
    <Page
      title={t("Your skill")}
      layout="wide"
      class="skill"
      tools={
        <Button kind="quiet" href={`/games/${game}`}>
          {t("My games")}
        </Button>
      }
    >
      <GameSwitch screen="skill" game={game} />
      {waiting > 0 && (
        <p class="skill-note hint">
          {stalled
            ? tn(
                "{count} game cannot be reached just now, and is not counted yet.",
                "{count} games cannot be reached just now, and are not counted yet.",
                waiting,
              )
            : tn("Still looking at {count} game…", "Still looking at {count} games…", waiting)}
        </p>
      )}
      {found && (
        <>
          <Level game={game} found={found} />
          <Habit games={counted.slice(0, found.games)} />
          <Progress games={counted} />
        </>
      )}
      {!found && (!waiting || stalled) && (
        <section class="skill-none panel stack">
          <h2>{t("Your skill, with the luck taken out")}</h2>
          <p>
            {game === "knucklebones"
              ? t(
                  "Finish a game without help, and see your level, which rival you play like, and what to work on.",
                )
              : t(
                  "Finish a game without help, and see how well you keep or gamble, and what to work on.",
                )}
          </p>
          <div class="row">
            <Button kind="primary" icon="play" href="/rivals">
              {t("Play a rival")}
            </Button>
          </div>
        </section>
      )}
      <p class="skill-note hint">
        {t(
          "The level comes from the chance to win that your choices gave up, so winning or losing does not change it. 100 is play without a fault.",
        )}{" "}
        {found && t("The range holds your true level about nine times in ten.")}{" "}
        {left > 0 &&
          tn(
            "{count} game does not count: it was helped, called off, practice, or has no choice of yours to review.",
            "{count} games do not count: they were helped, called off, practice, or have no choice of yours to review.",
            left,
          )}
      </p>
    </Page>
  );
}
