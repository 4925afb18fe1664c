/** A tournament for a wall: it fills the window, and turns its own pages when a list is too long. */

import "./big-screen.css";
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Standing, Tournament } from "../../api/club/tournaments";
import { LinkCode, share } from "../../online/ShareLink";
import { t } from "../../shell/language";
import { useLoaded } from "../../shell/loading";
import { Button } from "../../ui/Button";
import { useTitle } from "../../ui/Page";
import { PairingList } from "./Pairings";
import { Entrant, Podium, Rank } from "./parts";
import { fieldOf, pairingsOf } from "./situation";
import { halves, playerCount, progressOf, stageOf, termsOf, verdictOf } from "./words";

const FEWEST_ROWS = 8;
const MOST_ROWS = 22;
const PAGE_MS = 10_000;

export function BigScreen({ tournament }: { tournament: Tournament }) {
  const { id, name, started, over, joinable } = tournament;
  const path = `/tournament/${id}`;
  const { value: shared } = useLoaded(() => share(path), path);
  useTitle(name);
  useEffect(stayAwake, []);
  return (
    <main class="big-screen">
      <header>
        <Button kind="quiet" icon="back" label={t("Back to the tournament")} href={path} />
        <div class="big-title">
          <h1>{name}</h1>
          <p>{termsOf(tournament)}</p>
        </div>
        {started && (
          <p class="big-stage" role="status">
            <b>{stageOf(tournament)}</b> {!over && progressOf(tournament)}
          </p>
        )}
        {started && joinable && shared?.code && <LinkCode code={shared.code} />}
        {document.fullscreenEnabled && (
          <Button kind="quiet" icon="grid" label={t("Full screen")} onClick={toggleFullScreen} />
        )}
      </header>
      {!started ? (
        <section class="big-mat club-mat">
          <h2>{t("Scan to join")}</h2>
          {shared && <LinkCode code={shared.code} />}
          <p class="big-link" translate={false}>
            {shared?.link}
          </p>
        </section>
      ) : over ? (
        <section class="big-mat club-mat">
          <h2>{verdictOf(tournament)}</h2>
          <Podium tournament={tournament} />
        </section>
      ) : (
        <Board title={t("Pairings")} items={pairingsOf(tournament)} columns={1}>
          {(pairings) => <PairingList tournament={tournament} pairings={pairings} plain />}
        </Board>
      )}
      {started ? (
        <Board title={t("Standings")} items={tournament.standings.filter(isRanked)} columns={2}>
          {(players) => <Players players={players} scored />}
        </Board>
      ) : (
        <Board
          title={playerCount(fieldOf(tournament).length)}
          items={fieldOf(tournament)}
          columns={3}
        >
          {(players) => <Players players={players} />}
        </Board>
      )}
    </main>
  );
}

const isRanked = ({ rank }: Standing) => rank !== null;

interface BoardProps<Item> {
  title: string;
  items: Item[];
  /** The most columns that it may use. */
  columns: number;
  children: (page: Item[]) => ComponentChildren;
}

/** A panel whose rows share its height, so that a short list is written larger. */
function Board<Item>({ title, items, children, ...props }: BoardProps<Item>) {
  const pages = Math.max(1, Math.ceil(items.length / (props.columns * MOST_ROWS)));
  const page = useTurns(pages);
  const size = Math.ceil(items.length / pages);
  const columns = Math.max(1, Math.min(props.columns, Math.ceil(size / (1.5 * FEWEST_ROWS))));
  const rows = Math.max(FEWEST_ROWS, Math.ceil(size / columns));
  return (
    <section class="big-board panel" aria-label={title}>
      <header>
        <h2>{title}</h2>
        {pages > 1 && <p>{t("Page {page} of {pages}", { page: page + 1, pages })}</p>}
      </header>
      <div class="big-rows" style={{ "--rows": String(rows), "--columns": String(columns) }}>
        {children(items.slice(page * size, (page + 1) * size))}
      </div>
    </section>
  );
}

function Players({ players, scored }: { players: Standing[]; scored?: boolean }) {
  return (
    <ul class="club-list">
      {players.map((each) => (
        <li key={each.player} class={each.status === "in" ? undefined : "out"}>
          {scored && <Rank of={each} />}
          <Entrant of={each} plain />
          {scored && <b class="tournament-points">{halves(each.points)}</b>}
        </li>
      ))}
    </ul>
  );
}

/** Counts through the pages, over and over. */
function useTurns(pages: number): number {
  const [turn, setTurn] = useState(0);
  useEffect(() => {
    if (pages < 2) return;
    const timer = setInterval(() => setTurn((before) => before + 1), PAGE_MS);
    return () => clearInterval(timer);
  }, [pages]);
  return turn % pages;
}

function toggleFullScreen(): void {
  const page = document.documentElement;
  (document.fullscreenElement ? document.exitFullscreen() : page.requestFullscreen()).catch(
    () => {},
  );
}

/** Nobody touches this screen all evening. A browser drops the lock while the page is hidden. */
function stayAwake(): () => void {
  let lock: Promise<WakeLockSentinel | null> | undefined;
  const hold = () => {
    if (!document.hidden) lock = navigator.wakeLock?.request("screen").catch(() => null);
  };
  hold();
  document.addEventListener("visibilitychange", hold);
  return () => {
    document.removeEventListener("visibilitychange", hold);
    void lock?.then((held) => held?.release());
  };
}
