/** What the camera looks at, for each moment of a game. */

import { corners } from "../../scene/lens";
import type { Film } from "../../scene/motion";
import { add, type Vector } from "../../scene/space";
import type { Subject } from "./board";
import type { Geometry } from "./picture";

const around = (at: Vector, room: number) => corners(room, 0, room).map((each) => add(at, each));

/** The whole area, and these places beside it. */
export function overview({ area, height, die }: Geometry, also: readonly Vector[] = []): Subject {
  const half = area / 2 + die / 2;
  const block = [...corners(half, die, half), ...corners(half, -height, half)];
  return { points: [...block, ...also.flatMap((at) => around(at, 1.3 * die))] };
}

/** These places from near by, with so much `room` around each. */
export const closeUp = (places: readonly Vector[], room: number, rise: number): Subject => ({
  points: places.flatMap((at) => around(at, room)),
  rise,
});

/** Places along a path, evenly spread over its time. */
export const along = (path: (time: number) => { at: Vector }, seconds: number): Vector[] =>
  Array.from({ length: 25 }, (_, step) => path((seconds * step) / 24).at);

/** All that moves in a film's first `seconds`. */
export const action = (film: Film, { die }: Geometry, seconds = film.seconds): Subject =>
  closeUp(
    [...film.paths.values()].flatMap((path) => along(path, seconds)),
    2 * die,
    0.35,
  );
