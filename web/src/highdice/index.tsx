import "./highdice.css";
import "./dock.css";
import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { t, tc, tn } from "../shell/language";
import type { TableProps } from "../table/hooks";
import { Button } from "../ui/Button";
import { announce } from "../ui/Notices";
import { useKeys } from "../ui/useKeys";
import { AimControls, aimHint } from "./AimControls";
import { useBoard } from "./board/useBoard";
import { Choices, Waiting } from "./Choices";
import { Dock } from "./Dock";
import { aimKeys, SLIDING } from "./keys";
import { Marks } from "./Marks";
import { News } from "./News";
import { Plate } from "./Plate";
import { type Advice, Practice } from "./Practice";
import { KeyHelp, Tools } from "./Tools";
import { useAim } from "./useAim";
import { useCamera } from "./useCamera";
import { useEvents } from "./useEvents";
import { usePull } from "./usePull";
import { useResting } from "./useResting";

const ADVICE: Record<Advice["type"], string> = {
  flick: t("A good shot is lined up."),
  keep: t("The advice is to keep."),
  gamble: t("The advice is to gamble."),
};

/** A quick pull would start an unseen fling, and Chromium spends the next tap on stopping it. */
const noFling = (event: Event) => event.preventDefault();

/** Where one plays alone, `opposite` stands in place of the other player. */
export default function HighDice({ table, opposite }: TableProps & { opposite?: VNode }) {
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
  useLayoutEffect(() => {
    setPicked(undefined);
    setAdvice(undefined);
  }, [last]);
  const wanted =
    playing?.event.type === "settled" ? playing.event.die : (picked ?? table.notes.firstDie);
  const die = game?.fallen.find(({ id }) => id === wanted) ?? game?.fallen[0];
  const advised =
    advice && advice.type !== "flick" && advice.die === die?.id ? advice.type : undefined;

  function follow(advice: Advice) {
    setAdvice(advice);
    announce(ADVICE[advice.type]);
    if (advice.type !== "flick") return setPicked(advice.die);
    aim?.place(advice.edge ?? 0);
    aim?.set(advice);
  }

  useKeys(
    {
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
    },
    SLIDING,
  );

  const mine = table.seats.includes(view.turn);
  const started = Boolean(game?.area) && !view.over;
  const lining = mine && !playing ? aim : null;
  const gestures = held
    ? { onPointerUp: () => session.release() }
    : camera.replaying
      ? { onPointerDown: camera.stop }
      : handlers;
  return (
    <div
      class="hd"
      data-over={view.over || undefined}
      data-aiming={aiming ? (pull ? "pulling" : "ready") : undefined}
    >
      <div class="hd-backdrop" ref={backdrop} onTouchMove={noFling} {...gestures} />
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
        <News lines={news} instead={camera.replaying ? t("The last shot, slowly.") : undefined} />
        <Tools camera={camera} flat={board?.flat ?? true} />
      </div>
      <div
        class="hd-opening"
        ref={opening}
        role="application"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the keys that aim work from here
        tabIndex={0}
        aria-label={tn(
          "The table, with {count} die on the area",
          "The table, with {count} dice on the area",
          game?.on_area ?? 0,
        )}
        aria-describedby="hd-keys"
      />
      {game?.hands.map(
        (hand, seat) =>
          (seat !== near && opposite) || (
            <Plate
              key={seat}
              table={table}
              seat={seat}
              hand={hand}
              onTurn={started && view.turn === seat}
            />
          ),
      )}
      <Dock
        table={table}
        refuge={opening}
        hint={lining && aimHint(lining, pull !== null, advice !== undefined)}
        beside={
          game &&
          die &&
          game.fallen.length > 1 && <Waiting game={game} die={die} onPick={setPicked} />
        }
      >
        {held && (
          <div class="hd-buttons">
            <Button kind="primary" onClick={() => session.release()}>
              {tc("button", "Toss")}
            </Button>
          </div>
        )}
        {lining && (lining.fine || !pull) && (
          <AimControls aim={lining} yaw={camera.yaw} disabled={!aiming} />
        )}
        {game && die && !view.over && (
          <Choices table={table} game={game} die={die} advised={advised} />
        )}
      </Dock>
      {view.policy.help === "shots" && table.seats.length > 0 && (
        <Practice table={table} onAdvice={follow} />
      )}
      <KeyHelp />
    </div>
  );
}
