/** Where the die is thrown: by a swipe, a tap or a key. */

import "./lid.css";
import type { RefObject } from "preact";
import { useImperativeHandle, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Update, View } from "../api/types";
import { Die } from "../pieces/Die";
import { camera, PipCube } from "../pieces/solids";
import type { Point } from "../scene/lens";
import { paint } from "../shell/colours";
import { t, tc } from "../shell/language";
import { animate, pause } from "../shell/pace";
import { animationSpeed, useSettings } from "../shell/settings";
import { playKnock } from "../shell/sound";
import type { TableProps } from "../table/hooks";
import type { Lifted } from "./placing";
import { useArena } from "./useArena";

const SHORTEST_SWIPE = 16;
const IN_HAND = camera(-0.6, 0.55, 52);
/** A flat throw: how long each hop takes, and how much of the way is left after it. */
const HOPS = [
  [190, 0.42],
  [160, 0.15],
  [130, 0.04],
  [110, 0],
];

export interface Thrower {
  throw(update: Update, signal: AbortSignal): Promise<void>;
  /** Lift the die out, to fly it to a column. */
  take(): Lifted | undefined;
}

function label(held: boolean, die: number | null): string {
  if (held) return t("Throw the die");
  // Translators: the lid of the box, which the die is thrown into.
  return die ? t("The die shows {die}", { die }) : t("The lid is empty");
}

export function Lid({ table, thrower }: TableProps & { thrower: RefObject<Thrower | null> }) {
  const { view, session, held, playing, colours, near } = table;
  const { surface, autoRoll } = useSettings();
  const canvas = useRef<HTMLCanvasElement>(null);
  const flat = useRef<HTMLSpanElement>(null);
  const arena = useArena(canvas, surface);
  const [tumbling, setTumbling] = useState<number | null>(null);
  const [drag, setDrag] = useState<Point | null>(null);
  const grip = useRef<Point | null>(null);
  const swipe = useRef<Point | undefined>(undefined);
  const die = view.knucklebones?.die ?? null;
  const lying = playing?.event.type === "placed" || view.over ? null : die;

  const look = ({ turn, knucklebones }: View) => ({
    value: knucklebones?.die ?? 1,
    colour: colours[turn].body,
    pips: colours[turn].ink,
  });
  const identify = (shown: View) => JSON.stringify([shown.knucklebones?.moves, look(shown)]);
  /** What the arena shows, so that a die that was thrown stays where it came to rest. */
  const drawn = useRef<unknown[]>([]);
  const wanted = lying ? identify(view) : "";
  const throwing = playing?.event.type === "rolled";
  useLayoutEffect(() => {
    if (throwing || (drawn.current[0] === arena && drawn.current[1] === wanted)) return;
    drawn.current = [arena, wanted];
    arena?.show(lying ? look(view) : null);
  }, [arena, wanted, throwing]);
  useLayoutEffect(() => {
    if (!throwing) setTumbling(null);
  }, [throwing, view.version]);
  useLayoutEffect(() => {
    if (autoRoll && held) session.release();
  }, [autoRoll]);

  async function throwFlat(value: number, way: Point, signal: AbortSignal): Promise<void> {
    const length = Math.hypot(way.x, way.y);
    const pose = (left: number) => ({
      translate: `${(-way.x / length) * left * 130}% ${(-way.y / length) * left * 130}%`,
      rotate: `${-left * 400}deg`,
    });
    let before = 1;
    for (const [duration, left] of signal.aborted ? [] : HOPS) {
      setTumbling(left < 0.1 ? value : 1 + Math.floor(Math.random() * 6));
      const frames = [pose(before), { scale: 1 + before * 0.4 }, pose(left)];
      await animate(flat.current, frames, { duration }, signal);
      if (!signal.aborted) playKnock(surface, before);
      before = left;
    }
    setTumbling(value);
    await pause(60, signal);
  }

  useImperativeHandle(thrower, () => ({
    async throw({ view: after }, signal) {
      const way = swipe.current ?? { x: Math.random() - 0.5, y: after.turn === near ? -1 : 1 };
      swipe.current = undefined;
      if (signal.aborted) playKnock(surface);
      if (!arena) return throwFlat(look(after).value, way, signal);
      drawn.current = [arena, identify(after)];
      await arena.throw(look(after), {
        swipe: way,
        speed: animationSpeed(),
        skip: signal,
        onImpact: ({ against, strength }) =>
          signal.aborted || playKnock(against === "wall" ? against : surface, strength),
      });
    },
    take() {
      const source = flat.current?.firstElementChild;
      if (!source) return undefined;
      const from = arena?.dieRect() ?? source.getBoundingClientRect();
      return { die: source.cloneNode(true) as HTMLElement, from };
    },
  }));

  const moved = ({ clientX, clientY }: PointerEvent) =>
    grip.current && { x: clientX - grip.current.x, y: clientY - grip.current.y };
  const letGo = () => {
    grip.current = null;
    setDrag(null);
  };
  const face = throwing ? tumbling : die;
  return (
    <button
      type="button"
      class="lid"
      style={paint(colours[view.turn])}
      data-surface={surface}
      data-solid={!!arena || undefined}
      aria-disabled={!held}
      aria-label={label(!!held, lying)}
      onClick={(event) => event.detail === 0 && held && session.release()}
      onPointerDown={(event) => {
        if (!held || event.button) return;
        grip.current = { x: event.clientX, y: event.clientY };
        event.currentTarget.setPointerCapture(event.pointerId);
      }}
      onPointerMove={(event) => setDrag(moved(event))}
      onPointerCancel={letGo}
      // Else Chromium makes a fling of a quick swipe, and spends the next tap on stopping it.
      onTouchMove={(event) => event.preventDefault()}
      onPointerUp={(event) => {
        const way = moved(event);
        letGo();
        if (!way || !held) return;
        swipe.current = Math.hypot(way.x, way.y) < SHORTEST_SWIPE ? undefined : way;
        session.release();
      }}
    >
      <span class="lid-flat" />
      <canvas key={surface} ref={canvas} />
      <span
        class="lid-die"
        ref={flat}
        data-hidden={!(throwing ? tumbling : lying && !arena) || undefined}
      >
        {face && <Die value={face} decorative />}
      </span>
      {held && (
        <span class="lid-hand">
          <svg
            viewBox="-50 -50 100 100"
            aria-hidden="true"
            style={drag ? { translate: `${drag.x}px ${drag.y}px`, rotate: `${drag.x}deg` } : {}}
          >
            <PipCube
              view={IN_HAND}
              at={[0, 0, 0]}
              turn={[0.2, 0, 0.35]}
              value={1}
              colour={colours[view.turn]}
            />
          </svg>
          <span class="button primary">{tc("button: throw the die", "Throw")}</span>
        </span>
      )}
    </button>
  );
}
