/** The frame around either game. */

import "./table.css";
import type { ComponentType } from "preact";
import { useEffect, useLayoutEffect, useMemo } from "preact/hooks";
import { GAME_TITLES, type Update, type View } from "../api/types";
import { isOnDevice } from "../device/kept";
import { CallOff } from "../online/CallOff";
import { Invitation } from "../online/Invitation";
import { useSeat } from "../online/useSeat";
import { Remarks } from "../rivals/Seated";
import { t } from "../shell/language";
import { useLoaded } from "../shell/loading";
import { address, navigate } from "../shell/router";
import { playCue } from "../shell/sound";
import { announce } from "../ui/Notices";
import { Mishap, NotLoaded, Page } from "../ui/Page";
import { ConnectionLost } from "./ConnectionLost";
import { homeOf } from "./club/parts";
import { tableAddress } from "./create";
import { type Table, type TableProps, useSession, useTable } from "./hooks";
import { Menu } from "./Menu";
import { Result } from "./Result";
import { Strip } from "./Strip";
import { savedGame } from "./saved";
import { currentGame, goesOn } from "./series";
import type { Session } from "./session";

const PARTS = import.meta.glob<{ default: ComponentType<TableProps> }>(
  "../{knucklebones,highdice,coach}/index.tsx",
);

export function TableScreen({ id }: { id: string }) {
  const known = useMemo(() => savedGame(id)?.over, [id]);
  const { value: session, error } = useSession(id);
  // Real dice and the daily challenge have screens of their own.
  const elsewhere = session && otherScreen(session.latest);
  useEffect(() => {
    if (elsewhere) navigate(elsewhere, { replace: true });
  }, [elsewhere]);
  // An old link leads to the current game. Only a player who saw this one end may look at it again.
  const { value: shown } = useLoaded(async () => {
    if (!session) return undefined;
    if (!session.latest.rematch) return id;
    const current = await currentGame(session.latest).catch(() => session.latest);
    return goesOn(current) || !known ? current.id : id;
  }, session);
  useEffect(() => {
    if (shown && shown !== id && !elsewhere)
      navigate(`/table/${shown}${address.value.hash}`, { replace: true });
  }, [shown]);
  if (error) return <Mishap title={t("This table cannot be shown")} reason={error} retry />;
  return session && shown === id && !elsewhere ? <Frame key={id} session={session} /> : null;
}

function otherScreen(view: View): string | undefined {
  const challenge = view.highdice?.challenge;
  if (challenge) return `/daily/highdice?date=${challenge.day}`;
  return view.mode === "entered" ? tableAddress(view) : undefined;
}

function Frame({ session }: { session: Session }) {
  const table = useTable(session);
  const { view, notes, club } = table;
  const game = useLoaded(PARTS[`../${view.game}/index.tsx`]);
  const coach = useLoaded(PARTS["../coach/index.tsx"]);
  const [Game, Companion] = [game.value?.default, coach.value?.default];
  useSeat(session);
  useLayoutEffect(() => session.onUpdate((update) => reactTo(session, update)), [session]);
  if (table.gone && isOnDevice(view.id))
    return <Mishap title={t("This game is no longer on this device")} />;
  if (table.gone) return <Mishap title={t("This table is no longer on the server")} />;
  if (game.error) return <NotLoaded />;
  const heading = GAME_TITLES[view.game];
  return (
    <Page
      title={heading}
      tab={[table.online && tabAlert(table), heading].filter(Boolean).join(" · ")}
      back={homeOf(view)}
      layout="full"
      class="table"
      tools={
        <>
          <Remarks table={table} />
          {club && <club.Phrases table={table} />}
          {Companion && <Companion table={table} />}
          <Menu table={table} />
        </>
      }
    >
      <Strip table={table} />
      <CallOff table={table} />
      {notes.prompt && <div class="table-prompt">{notes.prompt}</div>}
      <div
        class="stage"
        inert={view.waiting}
        data-version={view.version}
        onPointerDownCapture={() => session.skip()}
      >
        {Game && <Game table={table} />}
      </div>
      {view.waiting && <Invitation table={table} />}
      {view.over && <Result table={table} />}
      <ConnectionLost table={table} />
    </Page>
  );
}

/** What the tab says to a player who is looking at another one. */
function tabAlert({ session: { latest }, seats, caughtUp }: Table): string | false {
  if (!seats.length || latest.waiting) return false;
  if (!latest.over) return caughtUp && seats.includes(latest.turn) && t("● Your turn");
  const asked = !latest.rematch && latest.rematch_offers.some((seat) => !seats.includes(seat));
  return asked ? t("● Play again?") : t("Game over");
}

function reactTo(session: Session, { event }: Update): void {
  const { seats, online, view } = session.state.value;
  if (event.type === "rematched") navigate(`/table/${event.table}`, { replace: true });
  if (!online || !seats.length || !("seat" in event) || seats.includes(event.seat)) return;
  if (event.type === "joined" && view.series.wins.every((wins) => !wins)) {
    announce(t("{name} has taken the seat.", { name: event.name }));
    playCue("turn");
  }
}
