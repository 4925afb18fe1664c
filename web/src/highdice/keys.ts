/** Playing by keyboard. */

import { useLayoutEffect, useRef } from "preact/hooks";
import { announce } from "../ui/Notices";
import { edgeSense } from "./aim";
import type { Aim, Target } from "./useAim";

/** By `event.key` in lower case. Each gets whether Shift is held. */
export type Keys = Record<string, (shift: boolean) => void>;

export const DEGREE = Math.PI / 180;

/** The keys work anywhere on the page, except where a dialog or a control has its own use for them. */
export function useKeys(keys: Keys): void {
  const current = useRef(keys);
  current.current = keys;
  useLayoutEffect(() => {
    const press = (event: KeyboardEvent) => {
      const key = event.key === " " ? "enter" : event.key.toLowerCase();
      const act = current.current[key];
      if (!act || event.ctrlKey || event.metaKey || event.altKey) return;
      if (event.repeat && !/^(arrow.*|a|d)$/.test(key)) return;
      const owners = {
        enter: "dialog, button, a, select, summary, textarea, input:not([type=range])",
        escape: "dialog",
      }[key];
      if ((event.target as Element).closest?.(owners ?? "dialog, input, select, textarea")) return;
      event.preventDefault();
      act(event.shiftKey);
    };
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  }, []);
}

export const describe = ({ id, away, behind }: Target) =>
  `Die ${id + 1}: ${Math.round(away)} cm away, edge ${Math.round(behind)} cm behind it`;

export function aimKeys(aim: Aim, yaw: number): Keys {
  const { start, shot, targets } = aim;
  const turn = (way: number) => (fine: boolean) =>
    aim.turnTo(start.angle + way * (fine ? 0.2 : 2) * DEGREE);
  const press = (way: number) => (fine: boolean) =>
    aim.setPower(start.power + way * (fine ? 0.01 : 0.05));
  const slide = (way: number) => (fine: boolean) =>
    aim.slide(way * edgeSense(yaw) * (fine ? 0.01 : 0.05));
  const next = (back: boolean) => {
    const index = aim.target ? targets.indexOf(aim.target) + (back ? -1 : 1) : 0;
    const target = targets.at(index % targets.length);
    if (!target) return;
    aim.aimAt(target.id);
    announce(`${describe(target)}. Power ${Math.round(100 * start.power)}%.`);
  };
  return {
    arrowleft: turn(-1),
    arrowright: turn(1),
    arrowup: press(1),
    arrowdown: press(-1),
    ...(aim.edge !== null && { a: slide(-1), d: slide(1) }),
    n: next,
    enter: () => (shot ? aim.flick() : next(false)),
  };
}
