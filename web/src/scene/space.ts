/** Points, rotations and poses as plain arrays, in centimetres with Y up. Needs no three.js. */

export type Vector = readonly [number, number, number];
/** x, y, z, w. */
export type Rotation = readonly [number, number, number, number];
export interface Pose {
  at: Vector;
  turn: Rotation;
}

export const UP: Vector = [0, 1, 0];
export const UNTURNED: Rotation = [0, 0, 0, 1];

/** A die's sides in the host's order: each one's normal, and where the top of its picture is. */
const SIDES: readonly { normal: Vector; top: Vector }[] = [
  { normal: [1, 0, 0], top: UP },
  { normal: [-1, 0, 0], top: UP },
  { normal: UP, top: [0, 0, -1] },
  { normal: [0, -1, 0], top: [0, 0, 1] },
  { normal: [0, 0, 1], top: UP },
  { normal: [0, 0, -1], top: UP },
];

export const clamp = (value: number, low: number, high: number) =>
  Math.min(high, Math.max(low, value));
export const mix = (from: number, to: number, part: number) => from + (to - from) * part;
/** The same angle, between -π and π. */
export const wrap = (angle: number) => Math.atan2(Math.sin(angle), Math.cos(angle));

export const dot = (a: Vector, b: Vector) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
/** `a` plus so many `times` `b`. */
export const add = (a: Vector, b: Vector, times = 1): Vector => [
  a[0] + b[0] * times,
  a[1] + b[1] * times,
  a[2] + b[2] * times,
];
export const cross = (a: Vector, b: Vector): Vector => [
  a[1] * b[2] - a[2] * b[1],
  a[2] * b[0] - a[0] * b[2],
  a[0] * b[1] - a[1] * b[0],
];

/** The item that scores highest. */
export const best = <T>(items: readonly T[], score: (item: T) => number): T =>
  items.reduce((held, item) => (score(item) > score(held) ? item : held));

export function about(axis: Vector, angle: number): Rotation {
  const sine = Math.sin(angle / 2);
  return [axis[0] * sine, axis[1] * sine, axis[2] * sine, Math.cos(angle / 2)];
}

/** `first`, and then `second`. */
export function compose(first: Rotation, second: Rotation): Rotation {
  const [x, y, z, w] = second;
  const [i, j, k, l] = first;
  return [
    w * i + x * l + y * k - z * j,
    w * j + y * l + z * i - x * k,
    w * k + z * l + x * j - y * i,
    w * l - x * i - y * j - z * k,
  ];
}

export function rotate(vector: Vector, [x, y, z, w]: Rotation): Vector {
  const across = cross([x, y, z], vector);
  return add(add(vector, across, 2 * w), cross([x, y, z], across), 2);
}

/** The pose that is `part` of the way from one to another, turning the short way round. */
export function between(from: Pose, to: Pose, part: number): Pose {
  const alike = from.turn.reduce((sum, value, index) => sum + value * to.turn[index], 0);
  const sign = alike < 0 ? -1 : 1;
  const [x, y, z, w] = from.turn.map((value, index) => mix(value, sign * to.turn[index], part));
  const size = Math.hypot(x, y, z, w);
  return {
    at: add(from.at, add(to.at, from.at, -1), part),
    turn: [x / size, y / size, z / size, w / size],
  };
}

/** A pose as the host sends it. */
export const poseOf = ([x, y, z, i, j, k, w]: readonly number[]): Pose => ({
  at: [x, y, z],
  turn: [i, j, k, w],
});

/** The sides of a die, `half` an edge from its centre, that can be seen from a point. */
export const sidesFacing = (from: Vector, { at, turn }: Pose, half: number) =>
  SIDES.flatMap((side, index) => {
    const [normal, top] = [rotate(side.normal, turn), rotate(side.top, turn)];
    if (dot(normal, add(from, at, -1)) <= half) return [];
    return { index, normal, top, right: cross(top, normal), middle: add(at, normal, half) };
  });

const QUARTERS = [0, 1, 2, 3].map((quarter) => (quarter * Math.PI) / 2);
const TILTS = [
  ...QUARTERS.map((angle) => about([1, 0, 0], angle)),
  about([0, 0, 1], Math.PI / 2),
  about([0, 0, 1], -Math.PI / 2),
];
const CUBE_TURNS = TILTS.flatMap((tilt) => QUARTERS.map((yaw) => compose(tilt, about(UP, yaw))));

/** How to turn a die beforehand so that, ending at `last`, it shows `side` the right way up. */
export function turnToShow(side: number, last: Rotation, away: Vector = [0, 0, -1]): Rotation {
  const { normal, top } = SIDES[side];
  return best(CUBE_TURNS, (turn) => {
    const whole = compose(turn, last);
    return 10 * rotate(normal, whole)[1] + dot(rotate(top, whole), away);
  });
}
