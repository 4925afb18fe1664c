/** One day's two challenges, the streak, and the way to earlier days. */

import { GAMES, type GameName } from "../../api/types";
import { addDays, daysBetween, isDay, now } from "../../daily/days";
import { scoreOf } from "../../daily/sharing";
import { streakOf } from "../../daily/streak";
import { canCount, isFinished, type Tries, type Try, tries } from "../../daily/tries";
import { GameDie } from "../../pieces/GameDie";
import { t, tn } from "../../shell/language";
import { navigate } from "../../shell/router";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { Page } from "../../ui/Page";
import { Marks } from "./Marks";
import { challengeAddress, dayAddress, dayName } from "./today";

const ABOUT: Record<GameName, string> = {
  knucklebones: t("Five positions, from easy to hard. Find the best column."),
  highdice: t("Five flicks at the day’s layout. Score all that you can."),
};

interface Props {
  day: string;
  today: string;
}

export function Overview({ day, today }: Props) {
  const all = tries();
  const first = GAMES.find(([game]) => !isFinished(all[day]?.[game]))?.[0];
  const yesterday = addDays(today, -1);
  const left =
    day === today && GAMES.find(([game]) => stillCounts(yesterday, all[yesterday]?.[game]))?.[0];
  return (
    <Page title={t("Daily challenge")} class="daily">
      <header>
        <h2>{dayName(day, { dateStyle: "full" })}</h2>
        <p class="hint">
          {left ? (
            <a href={challengeAddress(left, yesterday)}>
              {t("Finish yesterday’s. It still counts.")}
            </a>
          ) : (
            standing(all, day, today)
          )}
        </p>
      </header>
      <div class="daily-games">
        {GAMES.map(([game, title]) => (
          <Card
            key={game}
            {...{ game, title, day }}
            mine={all[day]?.[game]}
            open={day <= today}
            first={game === first}
          />
        ))}
      </div>
      <section class="daily-streak panel" aria-label={t("Streak and other days")}>
        <Streak all={all} />
        <Week all={all} day={day} today={today} />
      </section>
    </Page>
  );
}

const stillCounts = (day: string, mine?: Try) =>
  !!mine && !isFinished(mine) && canCount(day, mine, now());

function standing(all: Tries, day: string, today: string): string {
  const mine = GAMES.map(([game]) => all[day]?.[game]);
  if (day > today && !mine.some(Boolean)) return t("This day has not begun where you are.");
  if (day === today) {
    return mine.every(isFinished)
      ? t("That is all for today. The next challenge comes at midnight.")
      : t("The same for everybody. You have one try at each.");
  }
  if (mine.some((one) => stillCounts(day, one)))
    return t("What you began on this day still counts if you finish it now.");
  return mine.every(isFinished)
    ? t("You have played both.")
    : t("Earlier days are for fun, and do not count for your streak.");
}

interface CardProps {
  game: GameName;
  title: string;
  day: string;
  mine?: Try;
  open: boolean;
  first: boolean;
}

function Card({ game, title, day, mine, open, first }: CardProps) {
  const done = mine && isFinished(mine);
  return (
    <section class="daily-card felt" aria-label={title}>
      <h3>
        <span aria-hidden="true">
          <GameDie game={game} />
        </span>
        {title}
      </h3>
      <p>{done ? <b>{scoreOf(game, mine)}</b> : ABOUT[game]}</p>
      <Marks game={game} scores={mine?.scores ?? []} />
      {(open || mine) && (
        <Button kind={first ? "primary" : "plain"} href={challengeAddress(game, day)}>
          {done ? t("Result") : mine?.scores.length ? t("Continue") : t("Play")}
        </Button>
      )}
    </section>
  );
}

/** It says what was played, and never what was missed. */
function Streak({ all }: { all: Tries }) {
  const { current, longest, days } = streakOf(all, now());
  return (
    <div class="daily-run">
      <h2>
        {current > 1
          ? tn("{count} day in a row", "{count} days in a row", current)
          : current
            ? t("Your streak has begun")
            : t("Either game starts a streak")}
      </h2>
      {days > current && (
        <p class="hint">
          {t("Days played: {days}. Longest streak: {longest}.", { days, longest })}
        </p>
      )}
    </div>
  );
}

function Week({ all, day, today }: Props & { all: Tries }) {
  const last = addDays(today, -7 * Math.max(0, Math.floor(daysBetween(day, today) / 7)));
  const week = Array.from({ length: 7 }, (_, place) => addDays(last, place - 6));
  const go = (to: string) => isDay(to) && navigate(dayAddress(to), { replace: true });
  return (
    <>
      <div class="daily-week">
        {week.map((each) => {
          const mine = Object.values(all[each] ?? {});
          const played = mine.some(isFinished);
          const name = dayName(each, { dateStyle: "full" });
          return (
            <button
              key={each}
              type="button"
              aria-pressed={each === day}
              data-counted={mine.some(({ counted }) => counted) || undefined}
              onClick={() => go(each)}
            >
              <small>{dayName(each, { weekday: "short" })}</small>
              {played ? <Icon name="check" /> : <b>{dayName(each, { day: "numeric" })}</b>}
              <span class="unseen">{played ? t("{day}, played", { day: name }) : name}</span>
            </button>
          );
        })}
      </div>
      <div class="daily-weeks">
        <Button
          kind="quiet"
          icon="back"
          label={t("A week earlier")}
          repeats
          onClick={() => go(addDays(last, -7))}
        />
        <Button
          kind="quiet"
          icon="next"
          label={t("A week later")}
          repeats
          disabled={last === today}
          onClick={() => go(addDays(last, 7))}
        />
      </div>
    </>
  );
}
