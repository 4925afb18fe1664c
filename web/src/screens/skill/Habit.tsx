import { percent } from "../../coach/wording";
import { t, tn } from "../../shell/language";
import { type Counted, costliestHabit } from "../../skill/counted";
import { Button } from "../../ui/Button";
import { HABITS } from "./words";

/** `games` are those that the level rests on. */
export function Habit({ games }: { games: Counted[] }) {
  const found = costliestHabit(games);
  if (!found) {
    return (
      <section class="skill-habit panel stack">
        <h2>{t("What to work on")}</h2>
        <p>{t("No habit stands out so far.")}</p>
        <Button href="/training">{t("Try some puzzles")}</Button>
      </section>
    );
  }
  const { name, tip, theme } = HABITS[found.habit];
  return (
    <section class="skill-habit panel stack">
      <h2>{t("What to work on")}</h2>
      <h3>{name}</h3>
      <p>{tip}</p>
      <p class="hint">
        {tn(
          "It came up {count} time, and cost about {percent} of your chance to win in an average game.",
          "It came up {count} times, and cost about {percent} of your chance to win in an average game.",
          found.count,
          { percent: percent(found.lost / games.length) },
        )}
      </p>
      <Button kind="primary" icon="target" href={`/training/${theme}`}>
        {t("Train this")}
      </Button>
    </section>
  );
}
