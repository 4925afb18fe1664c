/**
 * The arithmetic of aiming. The host decides what is legal and what a flick does.
 * aim.test.ts checks that it agrees with the Python code, where both compute the same thing.
 */

import { axes, type Box, type Lens, type Point, project, unproject } from "../scene/lens";
import { add, best, clamp, dot, mix, UNTURNED, type Vector, wrap } from "../scene/space";
import type { Geometry, Placed } from "./board/picture";

export interface Shot {
  /** Along (cos, sin) in (x, z). */
  angle: number;
  power: number;
}

export type Ranges = readonly (readonly number[])[];

/** A pull shorter than this, in pixels, is no shot: letting go there cancels. */
export const SLACK = 16;
const SHORTEST_PULL = 8;

export const heading = (angle: number): Vector => [Math.cos(angle), 0, Math.sin(angle)];
export const angleTo = (from: Vector, to: Vector) => Math.atan2(to[2] - from[2], to[0] - from[0]);

/** The largest error of aim at this power, in radians. */
export function tremorAt({ tremor }: Geometry, power: number): number {
  const place = power * (tremor.length - 1);
  const index = Math.min(Math.floor(place), tremor.length - 2);
  return mix(tremor[index], tremor[index + 1], place - index);
}

export const edgePose = (geometry: Geometry, seat: number, edge: number): Placed => ({
  at: [
    edge * geometry.edge_reach,
    geometry.puck_height / 2,
    seat ? -geometry.edge_depth : geometry.edge_depth,
  ],
  turn: UNTURNED,
});

export const nearestFree = (free: Ranges, edge: number) =>
  best(
    free.map(([low, high]) => clamp(edge, low, high)),
    (at) => -Math.abs(at - edge),
  );

/** One step along the edge, over whatever is in the way. */
export function stepAlong(free: Ranges, edge: number, step: number): number {
  const ahead = free.filter(([low, high]) => (step > 0 ? high > edge : low < edge));
  return ahead.length ? nearestFree(ahead, edge + step) : edge;
}

/**
 * The shot of a pull from one pixel to another, or null within the slack. The pull may start
 * anywhere, and where the screen ends too soon, a shorter one gives full power.
 */
export function pulled(lens: Lens, puck: Vector, from: Point, to: Point, screen: Box): Shot | null {
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  if (length <= SLACK) return null;
  const [x, y] = [(to.x - from.x) / length, (to.y - from.y) / length];
  const room = Math.min(
    (x < 0 ? from.x - screen.x : screen.x + screen.width - from.x) / Math.abs(x),
    (y < 0 ? from.y - screen.y : screen.y + screen.height - from.y) / Math.abs(y),
  );
  const usual = clamp(0.42 * Math.min(screen.width, screen.height), 120, 220);
  const full = clamp(0.85 * room - SLACK, SHORTEST_PULL, usual);
  const shown = project(lens, puck);
  const ahead = unproject(lens, { x: shown.x - 10 * x, y: shown.y - 10 * y }, puck[1]);
  return { angle: angleTo(puck, ahead), power: Math.min(1, (length - SLACK) / full) };
}

/** Degrees clockwise from straight up the screen, as a direction is read out. */
export const bearing = (angle: number, yaw: number) =>
  (wrap(angle + yaw + Math.PI / 2) * 180) / Math.PI;
export const fromBearing = (degrees: number, yaw: number) =>
  wrap((degrees * Math.PI) / 180 - yaw - Math.PI / 2);

/** Whether a greater `edge` lies to the right (1) or to the left (-1) on the screen. */
export const edgeSense = (yaw: number) =>
  dot(axes({ yaw, pitch: 0 }).right, [1, 0, 0]) < -0.01 ? -1 : 1;

/** How far a point on the area can go in a direction before it is over the edge. */
export function toBrink({ area }: Geometry, from: Vector, angle: number): number {
  const [x, , z] = heading(angle);
  const reach = (at: number, step: number) => (area / 2 - at * Math.sign(step)) / Math.abs(step);
  return Math.max(0, Math.min(reach(from[0], x), reach(from[2], z)));
}

/** How far the puck goes straight before it touches one of `others`, or leaves the area. */
export function freeRun(geometry: Geometry, puck: Vector, angle: number, others: Vector[]) {
  const way = heading(angle);
  const apart = geometry.puck_radius + geometry.die * 0.56;
  const touches = others.map((other) => {
    const offset = add([other[0], puck[1], other[2]], puck, -1);
    const ahead = dot(offset, way);
    const depth = apart ** 2 - dot(offset, offset) + ahead ** 2;
    return ahead > 0 && depth > 0 ? Math.max(0, ahead - Math.sqrt(depth)) : Infinity;
  });
  const [touch, brink] = [Math.min(...touches), toBrink(geometry, puck, angle)];
  return { length: Math.min(touch, brink), touches: touch < brink };
}
