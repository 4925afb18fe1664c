/** The last game's mistakes and the player's level, with the way to the page on their skill. */

import type { GameName } from "../../api/types";
import { number, rich, t, tn } from "../../shell/language";
import { countGames } from "../../skill/counted";
import { estimate } from "../../skill/estimate";
import { Button } from "../../ui/Button";
import type { Played } from "./history";

export function SkillLink({ game, games }: { game: GameName; games: Played[] }) {
  const { counted, settled } = countGames(games);
  const found = settled && estimate(counted);
  const last = games.find(({ result, mode }) => result && mode !== "practice")?.mistakes;
  return (
    <section class="games-progress panel stack">
      <h2>{t("Your skill")}</h2>
      {found && (
        <p>
          {rich("With the luck taken out, your level is about {level}.", {
            level: <b>{number(Math.round(found.level))}</b>,
          })}
        </p>
      )}
      {last && (
        <p>
          {tn("Your last game: {count} mistake.", "Your last game: {count} mistakes.", last.count)}
        </p>
      )}
      <Button icon="chart" href={`/skill/${game}`}>
        {t("See your trend and habits")}
      </Button>
    </section>
  );
}
