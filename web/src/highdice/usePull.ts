/** Aiming by touch and by mouse: pull back from anywhere and let go, or slide along the edge. */

import { useEffect, useRef, useState } from "preact/hooks";
import { type Point, project, unproject } from "../scene/lens";
import { add } from "../scene/space";
import { pulled } from "./aim";
import type { Board } from "./board/board";
import type { Aim } from "./useAim";

interface Gesture {
  pointer: number;
  from: Point;
  /** A press on a puck at its edge is `open` until it has moved along the edge or away. */
  kind: "pull" | "slide" | "open";
}

/** In pixels: how near counts as on the puck or the edge, and how far decides an open gesture. */
const REACH = 24;
const DECIDED = 10;
/** The cosine of the widest angle to the edge that still slides. */
const ALONG = 0.92;

/** `aim` is null while the player may not flick. */
export function usePull(board: Board | null, aim: Aim | null) {
  const gesture = useRef<Gesture | null>(null);
  const [pull, setPull] = useState<{ from: Point; to: Point } | null>(null);

  function end() {
    gesture.current = null;
    setPull(null);
  }
  function cancel() {
    end();
    aim?.set(null);
  }
  useEffect(() => void (aim || end()), [!aim]);
  if (!board || !aim) return { pull: null, cancel, handlers: {} };

  const onCanvas = ({ clientX, clientY }: PointerEvent): Point => {
    const { x, y } = board.canvas.getBoundingClientRect();
    return { x: clientX - x, y: clientY - y };
  };
  const shotTo = (from: Point, to: Point) => {
    const { x, y } = board.canvas.getBoundingClientRect();
    const screen = { x: -x, y: -y, width: innerWidth, height: innerHeight };
    return pulled(board.lens, aim.puck.at, from, to, screen);
  };
  const slideTo = (at: Point) =>
    aim.place(unproject(board.lens, at, aim.puck.at[1])[0] / board.geometry.edge_reach);

  const kindAt = (at: Point): Gesture["kind"] => {
    if (aim.edge === null) return "pull";
    const { edge_reach, puck_radius } = board.geometry;
    const puck = project(board.lens, aim.puck.at);
    if (apart(at, puck) < Math.max(REACH, 1.4 * puck_radius * puck.scale)) return "open";
    const [x] = unproject(board.lens, at, aim.puck.at[1]);
    const beside = project(board.lens, [x, aim.puck.at[1], aim.puck.at[2]]);
    return Math.abs(x) < edge_reach + 2 * puck_radius && apart(at, beside) < REACH
      ? "slide"
      : "pull";
  };
  const alongEdge = (from: Point, to: Point) => {
    const [a, b] = [0, 1].map((step) => project(board.lens, add(aim.puck.at, [step, 0, 0])));
    const product = (b.x - a.x) * (to.x - from.x) + (b.y - a.y) * (to.y - from.y);
    return Math.abs(product) > ALONG * apart(a, b) * apart(from, to);
  };

  const handlers = {
    onPointerDown(event: PointerEvent) {
      // A second finger calls the shot off.
      if (gesture.current) return cancel();
      if (event.button) return;
      (event.currentTarget as Element).setPointerCapture(event.pointerId);
      const from = onCanvas(event);
      gesture.current = { pointer: event.pointerId, from, kind: kindAt(from) };
      if (gesture.current.kind === "slide") slideTo(from);
    },
    onPointerMove(event: PointerEvent) {
      const held = gesture.current;
      if (held?.pointer !== event.pointerId) return;
      // A second mouse button calls the shot off too.
      if (event.buttons > 1) return cancel();
      const [from, to] = [held.from, onCanvas(event)];
      if (held.kind !== "slide" && !pull && apart(from, to) < DECIDED) return;
      if (held.kind === "open") held.kind = alongEdge(from, to) ? "slide" : "pull";
      if (held.kind === "slide") return slideTo(to);
      setPull({ from, to });
      aim.set(shotTo(from, to));
    },
    onPointerUp(event: PointerEvent) {
      const held = gesture.current;
      if (held?.pointer !== event.pointerId) return;
      const shot = held.kind === "pull" && shotTo(held.from, onCanvas(event));
      end();
      if (shot && !aim.fine) aim.flick(shot);
    },
    onPointerCancel: cancel,
    onContextMenu: (event: Event) => event.preventDefault(),
  };
  return { pull, cancel, handlers };
}

const apart = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y);
