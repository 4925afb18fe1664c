/** Takes a player to each public game that begins for them, from whichever screen they are on. */

import "./calls.css";
import { useEffect } from "preact/hooks";
import type { Agenda } from "../api/club/lobby";
import { GAME_TITLES } from "../api/types";
import { Call } from "../online/Call";
import { rich, t } from "../shell/language";
import { address, navigate } from "../shell/router";
import { load, save } from "../shell/storage";
import { useStore } from "../shell/store";
import { useAgenda } from "./agenda";
import { useMe } from "./me";
import { stopExpecting, waitingScreens } from "./summoning";

/** Time to finish a tap, so that it does not land on the new table. */
const WARNING_MS = 3000;

export function Calls() {
  const { pathname } = useStore(address);
  const waiting = useStore(waitingScreens) > 0;
  const profile = useMe();
  const agenda = useAgenda();
  const game = agenda?.games.at(-1);
  const there = pathname === `/table/${game?.table}`;

  useEffect(() => {
    const nothing = agenda && !(agenda.seeks.length || agenda.games.length || agenda.entered);
    if ((profile === null || nothing) && !waiting) stopExpecting();
  }, [agenda, profile, waiting]);

  // Whoever has been to their table, in any tab, may leave it without being fetched back.
  useEffect(() => void (there && save("called", game?.table)), [there, game?.table]);

  if (there || pathname.endsWith("/screen")) return null;
  if (game && load("called") !== game.table) {
    return <Summons key={game.table} game={game} atOnce={waiting} />;
  }
  return agenda?.seeks.some((seek) => !seek.held) && pathname !== "/lobby" ? (
    <p class="club-seeking" role="status">
      {t("Still looking…")}
    </p>
  ) : null;
}

function Summons({ game, atOnce }: { game: Agenda["games"][number]; atOnce: boolean }) {
  const go = () => {
    const replace = atOnce && address.value.pathname.startsWith("/table/");
    navigate(`/table/${game.table}`, { replace });
  };
  useEffect(() => {
    const goIfSeen = () => document.hidden || load("called") === game.table || go();
    const timer = setTimeout(goIfSeen, atOnce ? 0 : WARNING_MS);
    document.addEventListener("visibilitychange", goIfSeen);
    return () => {
      clearTimeout(timer);
      document.removeEventListener("visibilitychange", goIfSeen);
    };
  }, []);
  return (
    <div class="summonses" role="alert" hidden={atOnce}>
      <Call begun onGo={go}>
        {rich("Your game of {game} with {name} has begun, on the clock.", {
          game: GAME_TITLES[game.game],
          name: <bdi>{game.opponent?.name ?? t("A former player")}</bdi>,
        })}
      </Call>
    </div>
  );
}
