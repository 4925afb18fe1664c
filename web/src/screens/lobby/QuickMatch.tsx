/** One press asks for an opponent. While it waits, the same mat says so. */

import { useEffect, useState } from "preact/hooks";
import { type Agenda, cancelSeek, type Lobby, type Seek, seekGame } from "../../api/club/lobby";
import { GAMES, type GameName, isGame } from "../../api/types";
import { refreshAgenda } from "../../club/agenda";
import { GameDie } from "../../pieces/GameDie";
import { t, tn } from "../../shell/language";
import { useRemembered } from "../../shell/place";
import { navigate, type ScreenProps } from "../../shell/router";
import { timePerMove } from "../../table/terms";
import { Button } from "../../ui/Button";
import { Choice } from "../../ui/Choice";
import { Refusal } from "../../ui/Refusal";
import { useTask } from "../../ui/useTask";
import { lastPlan, PLAIN, startGame } from "../start/plan";
import { STAKES, termsOf } from "./words";

/** After this long, the player is told that nobody else is looking. */
const LONG_WAIT_SECONDS = 30;

interface Props extends Pick<ScreenProps, "query"> {
  kinds: Lobby["quick"];
  agenda?: Agenda;
}

export function QuickMatch({ kinds, agenda, query }: Props) {
  const [rated, setRated] = useRemembered("rated", query.get("rated") !== "0");
  const { busy, error, run } = useTask();
  const seek = (game: GameName) => run(() => seekGame(game, rated).then(refreshAgenda));

  // "New opponent" at a table leads here. Back and a reload must not ask again.
  useEffect(() => {
    const game = query.get("seek") ?? "";
    if (!isGame(game)) return;
    navigate("/lobby", { replace: true });
    void seek(game);
  }, []);

  const open = agenda?.seeks.find((each) => !each.challenge);
  if (agenda && open) return <Waiting key={open.id} seek={open} now={agenda.at} />;
  return (
    <section class="club-mat stack">
      <h2>{t("Quick match")}</h2>
      <div class="lobby-games">
        {GAMES.map(([game, title]) => {
          const kind = kinds.find((each) => each.game === game && each.rated === rated);
          return (
            <Button key={game} kind="primary" disabled={busy} onClick={() => seek(game)}>
              <GameDie game={game} />
              <b>{title}</b>
              <small>
                {kind?.waiting
                  ? tn("{count} player is waiting", "{count} players are waiting", kind.waiting)
                  : kind && timePerMove(kind.clock)}
              </small>
            </Button>
          );
        })}
      </div>
      <Choice
        label={t("Kind of game")}
        options={STAKES}
        value={rated}
        onChange={setRated}
        hint={t("You meet a person of about your strength, on a clock and with no coach.")}
      />
      <Refusal reason={error} />
    </section>
  );
}

function Waiting({ seek, now }: { seek: Seek; now: number }) {
  const [seconds, setSeconds] = useState(Math.max(Math.floor(now - seek.created_at), 0));
  const { error, run } = useTask();
  useEffect(() => {
    const timer = setInterval(() => setSeconds((before) => before + 1), 1000);
    return () => clearInterval(timer);
  }, []);
  const playBot = () => startGame(seek.game, { ...PLAIN, level: lastPlan(seek.game).level });
  return (
    <section class="club-mat stack lobby-waiting">
      <GameDie game={seek.game} />
      <div role="status">
        <h2>{t("Looking for an opponent…")}</h2>
        <p>{termsOf(seek)}</p>
      </div>
      <p class="hint">
        {seek.held
          ? t("The search goes on after your tournament.")
          : seconds < LONG_WAIT_SECONDS
            ? t("The longer you wait, the wider the range of ratings.")
            : t("Nobody else is looking for this game just now.")}
      </p>
      <Button kind="primary" icon="bot" onClick={() => run(playBot)}>
        {t("Play a bot while you wait")}
      </Button>
      <Button onClick={() => run(() => cancelSeek(seek.id).finally(refreshAgenda))}>
        {t("Stop looking")}
      </Button>
      <Refusal reason={error} />
    </section>
  );
}
