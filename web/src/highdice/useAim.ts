/** The shot that the player is lining up, by whatever means. */

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Schemas } from "../api/types";
import { clamp, poseOf, type Vector, wrap } from "../scene/space";
import type { Table } from "../table/hooks";
import { angleTo, edgePose, nearestFree, type Shot, stepAlong, toBrink } from "./aim";
import { isDie, puckOf } from "./board/picture";

type Area = Schemas["AreaView"];

interface Intent {
  shot: Shot | null;
  edge: number;
  /** The die that the shot points at, wherever the puck is put. */
  target?: number;
}

export interface Target {
  id: number;
  angle: number;
  /** In centimetres: from the puck to the die, and from there straight on to the edge. */
  away: number;
  behind: number;
}

export type Aim = NonNullable<ReturnType<typeof useAim>>;

/** What a shot that is aimed by keys starts with: enough to move a die, or to topple the tower. */
const USUAL_POWER = 0.5;
const BREAK_POWER = 0.75;
const NONE: Intent = { shot: null, edge: 0 };

/** Null unless a flick is due. */
export function useAim({ view, last, session }: Table) {
  const [intent, setIntent] = useState(NONE);
  const [fine, setFine] = useState(false);
  /** The last shot from each position. One that is taken back is lined up again, to be adjusted. */
  const tried = useRef(new Map<string, Intent>()).current;
  const position = () => JSON.stringify([view.turn, view.highdice?.area?.pieces]);
  useLayoutEffect(() => {
    const again = last?.event.type === "undone" && tried.get(position());
    // Only a flick can be taken back, so with none to undo the table is as it was set up.
    const aim = view.can_undo ? undefined : view.retry?.aim;
    setIntent(again || (aim ? { shot: aim, edge: aim.edge ?? 0 } : NONE));
  }, [last]);

  const area = view.highdice?.area;
  if (!area || !view.legal.some(({ type }) => type === "flick")) return null;
  const edge = area.needs_edge ? nearestFree(area.free_edge, intent.edge) : null;
  const lying = area.pieces.find(({ id }) => id === puckOf(view.turn));
  const puck =
    edge === null && lying ? poseOf(lying.pose) : edgePose(area.geometry, view.turn, edge ?? 0);
  const targets = targetsOf(area, puck.at);
  const target = targets.find(({ id }) => id === intent.target);
  const shot = intent.shot && { ...intent.shot, angle: target?.angle ?? intent.shot.angle };
  const start = shot ?? {
    angle: targets[0]?.angle ?? 0,
    power: area.breaking ? BREAK_POWER : USUAL_POWER,
  };
  const change = (changes: Partial<Intent>) => setIntent((old) => ({ ...old, ...changes }));

  return {
    puck,
    edge,
    free: area.free_edge,
    shot,
    /** The shot, or else the one that the first adjustment starts from. */
    start,
    targets,
    target,
    /** Whether the fine controls are open. Letting go of a pull then only sets the aim. */
    fine,
    setFine,
    set: (shot: Shot | null) => change({ shot, target: undefined }),
    turnTo: (angle: number) =>
      change({ shot: { ...start, angle: wrap(angle) }, target: undefined }),
    setPower: (power: number) => change({ shot: { ...start, power: clamp(power, 0.01, 1) } }),
    aimAt: (target: number) => change({ shot: start, target }),
    place: (edge: number) => change({ edge }),
    slide: (step: number) => change({ edge: stepAlong(area.free_edge, edge ?? 0, step) }),
    flick(played: Shot = start) {
      tried.set(position(), { shot: played, edge: edge ?? 0 });
      session.act({ type: "flick", angle: played.angle, power: played.power, edge });
    },
  };
}

/** The dice as seen from the puck, with those near to it and to an edge first. */
function targetsOf({ geometry, pieces }: Area, puck: Vector): Target[] {
  const effort = ({ away, behind }: Target) => away + 2 * behind;
  return pieces
    .filter(({ id }) => isDie(id))
    .map(({ id, pose }) => {
      const { at } = poseOf(pose);
      const angle = angleTo(puck, at);
      const away = Math.hypot(at[0] - puck[0], at[2] - puck[2]);
      return { id, angle, away, behind: toBrink(geometry, at, angle) };
    })
    .sort((one, other) => effort(one) - effort(other));
}
