/** What the host drew by lot, shown as a simulated throw: the toss and a gamble. */

import { axes } from "../../scene/lens";
import type { Path } from "../../scene/motion";
import {
  about,
  add,
  best,
  compose,
  type Rotation,
  rotate,
  turnToShow,
  UNTURNED,
  UP,
  type Vector,
} from "../../scene/space";
import { pickThrow, type Throw, type ThrowSet } from "../../scene/throws";
import type { Board } from "./board";
import { carry, play, type Showing } from "./moves";
import { TOSS_PUCK } from "./picture";
import { along, closeUp } from "./subjects";

/** The path turned by `yaw` and then moved by `shift`, for a piece that was turned `before`. */
function moved(path: Path, yaw: number, shift: Vector, before: Rotation = UNTURNED): Path {
  const swing = about(UP, yaw);
  return (time) => {
    const { at, turn } = path(time);
    return { at: add(rotate(at, swing), shift), turn: compose(compose(before, turn), swing) };
  };
}

const film = (thrown: Throw, piece: number, path: Path) => ({
  ...thrown,
  paths: new Map([[piece, path]]),
});

/** Lays the puck ready for the toss, and returns what tosses it so that `seat`'s side ends up. */
export function readyToss(board: Board, set: ThrowSet, seat: number) {
  const { puck_height, puck_radius } = board.geometry;
  const thrown = pickThrow(set);
  const last = thrown.path(thrown.seconds);
  const over = rotate(UP, last.turn)[1] > 0 === Boolean(seat);
  const before = over ? about([1, 0, 0], Math.PI) : UNTURNED;
  const path = moved(thrown.path, board.yaw, [0, puck_height / 2 - last.at[1], 0], before);
  const { at, turn } = path(0);
  const start: Vector = [at[0], puck_height / 2, at[2]];
  const end = path(thrown.seconds).at;
  board.lay(new Map([[TOSS_PUCK, { at: start, turn }]]));
  board.look(closeUp([start], 6 * puck_radius, 0.3), { speed: Infinity });
  return async (showing: Showing) => {
    board.look(closeUp(along(path, thrown.seconds), 3 * puck_radius, 0.2), showing, 0.3);
    await play(board, film(thrown, TOSS_PUCK, path), {
      ...showing,
      speed: 0.7 * (showing.speed ?? 1),
    });
    await board.look(closeUp([end], 4.5 * puck_radius, 0.8), showing);
  };
}

/** Throws a fallen die on the table beside the area, where nothing is in its way, to show `side`. */
export async function gamble(
  board: Board,
  set: ThrowSet,
  die: number,
  side: number,
  showing: Showing,
) {
  const { area, wall, height, die: size } = board.geometry;
  const others = [...board.layout].filter(([piece]) => piece !== die).map(([, { at }]) => at);
  const lying = board.layout.get(die)?.at ?? [0, 0, 0];
  const lane = (area / 2 + wall) / 2;
  const lanes = [0, 1, 2].flatMap(() => {
    const thrown = pickThrow(set);
    const [first, last] = [thrown.path(0).at, thrown.path(thrown.seconds).at];
    const lift = size / 2 - height - last[1];
    return [0, 1, 2, 3].flatMap((quarter) =>
      [-0.3, 0, 0.3].map((place) => {
        const yaw = (quarter * Math.PI) / 2;
        const shift = rotate([lane - (first[0] + last[0]) / 2, lift, place * area], about(UP, yaw));
        return { thrown, yaw, shift };
      }),
    );
  });
  const clearance = ([x, , z]: Vector) => {
    const out = Math.max(Math.abs(x), Math.abs(z));
    const apart = others.map((other) => Math.hypot(other[0] - x, other[2] - z) - size);
    return Math.min(size, out - area / 2, wall - out, ...apart);
  };
  const { ahead } = axes({ yaw: board.yaw, pitch: 0 });
  const scored = lanes.map((each) => {
    const places = along(moved(each.thrown.path, each.yaw, each.shift), each.thrown.seconds);
    const far = Math.hypot(...add(places[0], lying, -1));
    return { ...each, places, score: 100 * Math.min(...places.map(clearance)) - far };
  });
  const { thrown, yaw, shift, places } = best(scored, ({ score }) => score);
  const landed = moved(thrown.path, yaw, shift)(thrown.seconds);
  const path = moved(thrown.path, yaw, shift, turnToShow(side, landed.turn, ahead));
  await Promise.all([
    board.look(closeUp(places, 3 * size, 1.2), showing),
    carry(board, new Map([[die, path(0)]]), showing),
  ]);
  await play(board, film(thrown, die, path), showing);
}
