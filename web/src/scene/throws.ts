/** The host's simulated throws, and the one that suits a swipe. Needs no three.js. */

import { host } from "../api/host";
import type { Schemas } from "../api/types";
import { decode, type Film, type Path } from "./motion";
import { about, best, compose, type Pose, rotate, UP, wrap } from "./space";

export type ThrowSet = Schemas["ThrowSet"];
export type Surface = "foam" | "lid" | "table";

export interface Throw extends Film {
  path: Path;
}

const stock = new Map<string, Promise<ThrowSet>>();

/** Fetched once. After a failure the next call tries again. */
export function loadThrows(kind: Surface | "toss"): Promise<ThrowSet> {
  let set = stock.get(kind);
  if (!set) {
    set = host.throws(kind);
    set.catch(() => stock.delete(kind));
    stock.set(kind, set);
  }
  return set;
}

const mirrored = ({ at: [x, y, z], turn: [i, j, k, w] }: Pose): Pose => ({
  at: [-x, y, z],
  turn: [i, -j, -k, w],
});
const HALF_TURN = about(UP, Math.PI);
const reversed = ({ at, turn }: Pose): Pose => ({
  at: rotate(at, HALF_TURN),
  turn: compose(turn, HALF_TURN),
});

/**
 * A throw that sets off about along `heading`: 0 is away from the viewer, π/2 to the right.
 * The floor is symmetric, so each stored throw also serves mirrored and from the far side.
 */
export function pickThrow(set: ThrowSet, heading = 0): Throw {
  const choices = set.throws.flatMap(({ motion }) => {
    const film = decode(motion);
    const [stored] = film.paths.values();
    const near: Path[] = [stored, (time) => mirrored(stored(time))];
    const paths = near.flatMap((path): Path[] => [path, (time) => reversed(path(time))]);
    return paths.map((path) => {
      const [from, to] = [path(0).at, path(0.1).at];
      const error = Math.abs(wrap(Math.atan2(to[0] - from[0], from[2] - to[2]) - heading));
      return { ...film, path, fit: Math.random() * 0.6 - error };
    });
  });
  return best(choices, ({ fit }) => fit);
}
