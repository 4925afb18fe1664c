/** Aiming by keyboard. */

import { announce } from "../ui/Notices";
import type { Keys } from "../ui/useKeys";
import { edgeSense } from "./aim";
import type { Aim } from "./useAim";
import { spokenAim } from "./words";

const DEGREE = Math.PI / 180;

/** The keys that slide the puck, which go on while they are held. */
export const SLIDING = ["a", "d"];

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
    announce(spokenAim(target, start));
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
