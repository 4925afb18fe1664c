/** What a game means for the ladder. */

import "./rung.css";
import { useMemo } from "preact/hooks";
import type { View } from "../api/types";
import { t } from "../shell/language";
import { savedGame, savedGames } from "../table/saved";
import { rivalIn } from "./cast";
import { climb, isForRung, isUnaided, rungs } from "./ladder";
import { useRival } from "./roster";

/** `earned` by this game, `helped` so that the series earns none, or still `open` to be won. */
export type RungState = "earned" | "helped" | "open" | null;

/** Store the rung, if this game has earned one, and say how it stands. */
export function settleRung(view: View): RungState {
  const [rival, saved] = [rivalIn(view), savedGame(view.id)];
  if (!rival || !saved?.series) return null;
  const games = savedGames();
  climb(games);
  if (rungs(view.game)[rival.id] === view.id) return "earned";
  if (!isForRung(saved)) return null;
  return isUnaided(saved, games) ? "open" : "helped";
}

/** Says during a series what it is played for, before a press on the coach can spoil it. */
export function Stakes({ view }: { view: View }) {
  const state = useMemo(() => settleRung(view), [view.id, view.helped]);
  if (view.over || (state !== "open" && state !== "helped")) return null;
  return (
    <i class="rung-stakes">
      {state === "open" ? t("Win without help to climb") : t("No rung after help")}
    </i>
  );
}

export function Rung({ view, state }: { view: View; state: RungState }) {
  const rival = useRival(rivalIn(view)?.id);
  if (state === "helped") {
    return <p class="result-series">{t("This series had help, so it earns no rung.")}</p>;
  }
  if (state !== "earned" || !rival) return null;
  return (
    <p class="rung-lesson">
      <b>{t("Up a rung! The lesson of {name}:", { name: rival.name })}</b>{" "}
      {rival.styles[view.game].lesson}
    </p>
  );
}
