import { corners, eye, type Lens, type Point, project } from "../scene/lens";
import { add, type Pose, sidesFacing, type Vector } from "../scene/space";
import {
  edgePose,
  freeRun,
  heading,
  type Ranges,
  type Shot,
  SLACK,
  toBrink,
  tremorAt,
} from "./aim";
import type { Board } from "./board/board";
import { isDie, puckOf } from "./board/picture";

const FULL = 2 * Math.PI;
const ARROW_HEAD = 1.5;

const line = (lens: Lens, points: Vector[]) =>
  points
    .map((point) => project(lens, point))
    .map(({ x, y }, index) => `${index ? "L" : "M"}${x.toFixed(1)} ${y.toFixed(1)}`)
    .join("");

/** Points of a level curve around `at`, between two angles. */
const curve = (at: Vector, from: number, to: number, radius: (angle: number) => number) =>
  Array.from({ length: 33 }, (_, step) => {
    const angle = from + ((to - from) * step) / 32;
    return add(at, heading(angle), radius(angle));
  });

const ring = (lens: Lens, at: Vector, radius: number) =>
  line(
    lens,
    curve(at, 0, FULL, () => radius),
  );

/** The sides of the dice that face the camera. With these left out, a mark lies on the felt. */
function diceOutlines({ layout, lens, geometry }: Board): string {
  const half = geometry.die * 0.48;
  const camera = eye(lens);
  const sidesOf = (pose: Pose) =>
    sidesFacing(camera, pose, half).map(({ middle, right, top }) =>
      line(
        lens,
        corners(half, 0, half).map(([x, , y]) => add(add(middle, right, x), top, y)),
      ),
    );
  return [...layout].flatMap(([piece, pose]) => (isDie(piece) ? sidesOf(pose) : [])).join("");
}

/** A ring around a piece, to say "this one". */
export function Halo({ board, piece, quiet }: { board: Board; piece: number; quiet?: boolean }) {
  const placed = board.layout.get(piece);
  if (!placed) return null;
  const { die, puck_radius } = board.geometry;
  const radius = isDie(piece) ? 1.15 * die : 1.5 * puck_radius;
  return (
    <path class={quiet ? "hd-halo quiet" : "hd-halo"} d={ring(board.lens, placed.at, radius)} />
  );
}

/** The stretches of a seat's edge on which its puck may come on. */
export function EdgeRail({ board, seat, free }: { board: Board; seat: number; free: Ranges }) {
  const { geometry, lens } = board;
  const puck = board.layout.get(puckOf(seat))?.at;
  if (!puck) return null;
  const gap = 1.5 * geometry.puck_radius;
  const at = (x: number, z = 0): Vector => [x, puck[1], puck[2] + z];
  const stretches = free.flatMap((range) => {
    const [low, high] = range.map((edge) => edgePose(geometry, seat, edge).at[0]);
    const sides = [
      [low, Math.min(high, puck[0] - gap - 1.8)],
      [Math.max(low, puck[0] + gap + 1.8), high],
    ];
    return sides
      .filter(([from, to]) => from < to)
      .map((ends) =>
        line(
          lens,
          ends.map((x) => at(x)),
        ),
      );
  });
  const arrows = [-1, 1]
    .filter((way) => way * puck[0] < geometry.edge_reach - 1)
    .map((way) => {
      const [base, tip] = [puck[0] + way * (gap + 0.5), puck[0] + way * (gap + 1.1)];
      return line(lens, [at(base, -0.6), at(tip), at(base, 0.6)]);
    });
  return (
    <>
      <path class="hd-rail" d={stretches.join("")} />
      <path class="hd-rail-arrows" d={arrows.join("")} />
    </>
  );
}

/** The cone within which the puck will set off, its path to the first touch, and the power. */
export function ShotMarks({ board, seat, shot }: { board: Board; seat: number; shot: Shot }) {
  const { geometry, lens, layout } = board;
  const puck = layout.get(puckOf(seat))?.at;
  if (!puck) return null;
  const { angle, power } = shot;
  const radius = geometry.puck_radius;
  const ahead = (length: number, aside = 0) =>
    add(add(puck, heading(angle), length), heading(angle + Math.PI / 2), aside);
  const others = [...layout].filter(([piece]) => piece !== puckOf(seat)).map(([, { at }]) => at);
  const { length, touches } = freeRun(geometry, puck, angle, others);
  const tremor = tremorAt(geometry, power);
  const cone = [
    ...curve(puck, angle + tremor, angle - tremor, () => radius),
    ...curve(puck, angle - tremor, angle + tremor, (way) =>
      Math.max(radius, toBrink(geometry, puck, way)),
    ),
  ];
  const tail = 1.5 * radius;
  // The arrow grows with the power, but stops short of the die that it points at.
  const room = touches ? Math.max(0, length + radius - tail - ARROW_HEAD) : Infinity;
  const neck = tail + Math.min(room, 0.3 + 0.26 * geometry.area * power);
  const half = [
    [tail, 0.16],
    [neck, 0.3],
    [neck, 0.85],
  ];
  const arrow = [
    ...half.map(([along, aside]) => ahead(along, aside)),
    ahead(neck + ARROW_HEAD),
    ...half.toReversed().map(([along, aside]) => ahead(along, -aside)),
  ];
  const sweep = Math.PI * power;
  const gauge = curve(puck, angle + Math.PI - sweep, angle + Math.PI + sweep, () => tail);
  const [from, to] = [puck, ahead(toBrink(geometry, puck, angle))].map((at) => project(lens, at));
  return (
    <g class="hd-shot">
      <radialGradient
        id="hd-fade"
        gradientUnits="userSpaceOnUse"
        cx={from.x}
        cy={from.y}
        r={1.1 * Math.hypot(to.x - from.x, to.y - from.y) + 1}
      >
        <stop offset="0" stop-opacity="0.42" />
        <stop offset="1" stop-opacity="0.08" />
      </radialGradient>
      <mask id="hd-dice" stroke="none">
        <rect width="100%" height="100%" fill="white" />
        <path d={diceOutlines(board)} fill="black" />
      </mask>
      <path class="hd-cone" d={`${line(lens, cone)}Z`} fill="url(#hd-fade)" mask="url(#hd-dice)" />
      {length > tail && <path class="hd-path" d={line(lens, [ahead(tail), ahead(length)])} />}
      {touches && length > tail && <path class="hd-ghost" d={ring(lens, ahead(length), radius)} />}
      <path class="hd-gauge-track" d={ring(lens, puck, tail)} />
      <path class="hd-gauge" d={line(lens, gauge)} />
      <path class="hd-arrow" d={`${line(lens, arrow)}Z`} />
    </g>
  );
}

/** A shot in outline, so that two can be compared: its cone, and its path to the first touch. */
export function AimLine(props: { board: Board; seat: number; from: Vector; shot: Shot }) {
  const { board, seat, from, shot } = props;
  const { geometry, lens, layout } = board;
  const radius = geometry.puck_radius;
  const others = [...layout].filter(([piece]) => piece !== puckOf(seat)).map(([, { at }]) => at);
  const { length, touches } = freeRun(geometry, from, shot.angle, others);
  const ahead = (far: number) => add(from, heading(shot.angle), far);
  const tremor = tremorAt(geometry, shot.power);
  const rim = curve(from, shot.angle - tremor, shot.angle + tremor, (way) =>
    toBrink(geometry, from, way),
  );
  const path = line(lens, [ahead(radius), ahead(Math.max(length, 5 * radius))]);
  return (
    <>
      <path class="hd-spread" d={`${line(lens, [from, ...rim])}Z`} />
      <path class="hd-line" d={ring(lens, from, radius) + path} />
      {touches && <path d={ring(lens, ahead(length), radius)} stroke-width="1" />}
    </>
  );
}

/** The string between where a pull began and the pointer. Letting go in the ring cancels. */
export function PullMarks({ from, to }: { from: Point; to: Point }) {
  const cross = `M${from.x - 4} ${from.y - 4}l8 8m0 -8l-8 8`;
  return (
    <g class="hd-pull">
      <path d={`M${from.x} ${from.y}L${to.x} ${to.y}`} />
      <circle cx={from.x} cy={from.y} r={SLACK} />
      <path d={cross} />
    </g>
  );
}
