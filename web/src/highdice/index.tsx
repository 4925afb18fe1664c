import "./highdice.css";
import "./dock.css";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { paint } from "../shell/colours";
import type { TableProps } from "../table/hooks";
import { Button } from "../ui/Button";
import { announce } from "../ui/Notices";
import { AimControls } from "./AimControls";
import { useBoard } from "./board/useBoard";
import { Choices, Waiting } from "./Choices";
import { aimKeys, useKeys } from "./keys";
import { Marks } from "./Marks";
import { Plate, Puck } from "./Plate";
import { type Advice, Practice } from "./Practice";
import { promptOf } from "./prompt";
import { KeyHelp, Tools } from "./Tools";
import { useAim } from "./useAim";
import { useCamera } from "./useCamera";
import { useEvents } from "./useEvents";
import { usePull } from "./usePull";
import { useResting } from "./useResting";

export default function HighDice({ table }: TableProps) {
  const { session, view, canAct, held, playing, colours, near, last } = table;
  const game = view.highdice;
  const geometry = session.latest.highdice?.area?.geometry;
  const { board, backdrop, opening } = useBoard(geometry, colours, near);
  const { news, lastShot, theirAim } = useEvents(table, board);
  const camera = useCamera(table, board, lastShot);
  const aim = useAim(table);
  const aiming = board && canAct && !camera.replaying ? aim : null;
  const { pull, cancel, handlers } = usePull(board, aiming);
  useResting(table, board, camera.replaying, aim?.puck);

  const [picked, setPicked] = useState<number>();
  const [advice, setAdvice] = useState<Advice>();
  useLayoutEffect(() => setAdvice(undefined), [last]);
  const wanted = playing?.event.type === "settled" ? playing.event.die : picked;
  const die = game?.fallen.find(({ id }) => id === wanted) ?? game?.fallen[0];
  const advised =
    advice && advice.type !== "flick" && advice.die === die?.id ? advice.type : undefined;

  function follow(advice: Advice) {
    setAdvice(advice);
    announce(
      advice.type === "flick" ? "A good shot is lined up." : `The advice is to ${advice.type}.`,
    );
    if (advice.type !== "flick") return setPicked(advice.die);
    aim?.place(advice.edge ?? 0);
    aim?.set(advice);
  }

  useKeys({
    enter: () => (held ? session.release() : camera.replaying ? camera.stop() : session.skip()),
    ...(aiming && aimKeys(aiming, camera.yaw)),
    ...(die && {
      k: () => session.act({ type: "keep", die: die.id }),
      g: () => session.act({ type: "gamble", die: die.id }),
    }),
    escape: camera.replaying ? camera.stop : cancel,
    t: (back) => camera.turn(back ? -1 : 1),
    v: camera.tilt,
    r: camera.replay,
  });

  const { headline, hint } = promptOf(table);
  const open = canAct || held !== null;
  useEffect(() => void (open && announce(headline)), [open, last]);
  const dock = useKeptFocus(opening);

  const mine = table.seats.includes(view.turn);
  const started = Boolean(game?.area) && !view.over;
  const shot = mine && !playing ? aim?.shot : null;
  const letGo = shot
    ? "Let go to flick, or return to the ring to cancel."
    : "Let go here to cancel.";
  const gestures = held
    ? { onPointerUp: () => session.release() }
    : camera.replaying
      ? { onPointerDown: camera.stop }
      : handlers;
  return (
    <div class="hd" data-aiming={aiming ? (pull ? "pulling" : "ready") : undefined}>
      <div class="hd-backdrop" ref={backdrop} {...gestures} />
      {board && !camera.replaying && (
        <Marks
          table={table}
          board={board}
          aim={aim}
          theirAim={theirAim}
          pull={pull}
          die={die?.id}
        />
      )}
      <div class="hd-top">
        <p class="hd-news" key={news}>
          {camera.replaying ? "The last shot, slowly." : news}
        </p>
        <Tools camera={camera} flat={board?.flat ?? true} />
      </div>
      <div
        class="hd-opening"
        ref={opening}
        role="application"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the keys that aim work from here
        tabIndex={0}
        aria-label={`The table, with ${game?.on_area} dice on the area`}
        aria-describedby="hd-keys"
      />
      {game?.hands.map((hand, seat) => (
        <Plate
          key={seat}
          table={table}
          seat={seat}
          hand={hand}
          onTurn={started && view.turn === seat}
        />
      ))}
      <div class="hd-dock" ref={dock} style={started ? paint(colours[view.turn]) : undefined}>
        <div class="hd-prompt" data-crowded={(game?.fallen.length ?? 0) > 1 || undefined}>
          <h2>
            {started && <Puck seat={view.turn} />}
            <span>{headline}</span>
          </h2>
          {game && die && game.fallen.length > 1 && (
            <Waiting game={game} die={die} onPick={setPicked} />
          )}
        </div>
        {hint && !(mine && aim?.fine) && (
          <p class="hd-hint">
            {shot && <b>Power {Math.round(100 * shot.power)}%. </b>}
            {pull ? letGo : !shot ? hint : advice && "A good shot is lined up."}
          </p>
        )}
        {held && (
          <div class="hd-buttons">
            <Button kind="primary" onClick={() => session.release()}>
              Toss
            </Button>
          </div>
        )}
        {aim && mine && !playing && (aim.fine || !pull) && (
          <AimControls aim={aim} yaw={camera.yaw} disabled={!aiming} />
        )}
        {game && die && !view.over && (
          <Choices table={table} game={game} die={die} advised={advised} />
        )}
      </div>
      {view.mode === "practice" && table.seats.length > 0 && (
        <Practice table={table} onAdvice={follow} />
      )}
      <KeyHelp />
    </div>
  );
}

/** When the dock's control in focus goes away, focus moves to the next choice or to the table. */
function useKeptFocus(table: { current: HTMLElement | null }) {
  const dock = useRef<HTMLDivElement>(null);
  const focused = document.activeElement;
  const inDock = dock.current?.contains(focused);
  useLayoutEffect(() => {
    if (!inDock || focused?.isConnected) return;
    const next = dock.current?.querySelector<HTMLElement>("select, .hd-choice");
    (next ?? table.current)?.focus({ preventScroll: true });
  });
  return dock;
}
