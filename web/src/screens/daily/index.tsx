/** `/daily` is today's two challenges and the streak. `/daily/GAME?date=` is one challenge. */

import "./daily.css";
import { useEffect } from "preact/hooks";
import { type GameName, isGame } from "../../api/types";
import { isDay } from "../../daily/days";
import { tryAt } from "../../daily/tries";
import { t } from "../../shell/language";
import { useLoaded } from "../../shell/loading";
import { navigate, type ScreenProps } from "../../shell/router";
import { Mishap, NotLoaded } from "../../ui/Page";
import { Overview } from "./Overview";
import { challengeAddress, useToday } from "./today";

const CHALLENGES = {
  knucklebones: () => import("./Positions"),
  highdice: () => import("./Flicks"),
};

export default function Daily({ path: [game], query }: ScreenProps) {
  const today = useToday();
  const asked = query.get("date");
  const day = asked ?? today;
  // With its date in the address, a challenge stays the same one past midnight.
  useEffect(() => {
    if (isGame(game) && asked === null) navigate(challengeAddress(game, day), { replace: true });
  }, [game, asked]);
  if (game && !isGame(game)) return <Mishap title={t("There is no such page")} />;
  if (!isDay(day)) {
    return (
      <Mishap title={t("There is no such day")} reason={t("A day is written like 2027-01-31.")} />
    );
  }
  if (!isGame(game)) return <Overview day={day} today={today} />;
  // After a journey west, a challenge that was begun may be tomorrow's again. It stays open.
  if (day > today && !tryAt(day, game)) return <Overview day={day} today={today} />;
  return <Challenge key={`${game} ${day}`} game={game} day={day} />;
}

function Challenge({ game, day }: { game: GameName; day: string }) {
  const { value, error } = useLoaded<Awaited<ReturnType<(typeof CHALLENGES)[GameName]>>>(
    CHALLENGES[game],
  );
  if (error) return <NotLoaded />;
  return value ? <value.default day={day} /> : null;
}
