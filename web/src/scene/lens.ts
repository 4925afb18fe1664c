/** A camera as plain numbers, so that WebGL, the flat drawing and the pointer all agree. */

import { add, cross, dot, mix, type Vector, wrap } from "./space";

export interface Point {
  x: number;
  y: number;
}

/** A part of the canvas, in CSS pixels. */
export interface Box extends Point {
  width: number;
  height: number;
}

export interface Lens {
  /** The point of the plane y = 0 that is looked at, and the pixel at which it shows. */
  target: Vector;
  centre: Point;
  /** At 0 the camera stands on the +Z side. */
  yaw: number;
  /** At π/2 it looks straight down. */
  pitch: number;
  distance: number;
  /** In pixels: a centimetre at a depth of d is focal / d wide. */
  focal: number;
}

/** The camera's own directions in the world. */
export function axes({ yaw, pitch }: Pick<Lens, "yaw" | "pitch">) {
  const level = Math.cos(pitch);
  const right: Vector = [Math.cos(yaw), 0, -Math.sin(yaw)];
  const ahead: Vector = [-Math.sin(yaw) * level, -Math.sin(pitch), -Math.cos(yaw) * level];
  return { right, ahead, up: cross(right, ahead) };
}

export const eye = (lens: Lens): Vector => add(lens.target, axes(lens).ahead, -lens.distance);

/** Where a point shows, and how many pixels a centimetre is there. */
export function project(lens: Lens, point: Vector): Point & { scale: number } {
  const { right, up, ahead } = axes(lens);
  const offset = add(point, lens.target, -1);
  const scale = lens.focal / Math.max(1, lens.distance + dot(offset, ahead));
  return {
    x: lens.centre.x + dot(offset, right) * scale,
    y: lens.centre.y - dot(offset, up) * scale,
    scale,
  };
}

/** The point at this `height` that shows at a pixel. */
export function unproject(lens: Lens, pixel: Point, height = 0): Vector {
  const { right, up, ahead } = axes(lens);
  const across = add(ahead, right, (pixel.x - lens.centre.x) / lens.focal);
  const ray = add(across, up, (lens.centre.y - pixel.y) / lens.focal);
  const from = eye(lens);
  return add(from, ray, (height - from[1]) / Math.min(ray[1], -0.01));
}

/** The nearest lens that shows all `points` within `box`. A longer `zoom` flattens the view. */
export function frame(
  points: readonly Vector[],
  box: Box,
  yaw: number,
  pitch: number,
  zoom = 1.7,
): Lens {
  const { right, up, ahead } = axes({ yaw, pitch });
  const focal = zoom * Math.max(1, Math.min(box.width, box.height * 1.4));
  // Each pair of opposite sides of the view is pushed in until both touch a point.
  const squeeze = (axis: Vector, pixels: number) => {
    const slope = Math.max(1, pixels) / 2 / focal;
    const [high, low] = [1, -1].map((sign) =>
      Math.max(...points.map((point) => sign * dot(point, axis) - slope * dot(point, ahead))),
    );
    return { middle: (high - low) / 2, depth: -(high + low) / 2 / slope };
  };
  const [wide, tall] = [squeeze(right, box.width), squeeze(up, box.height)];
  const placed = add(add([0, 0, 0], right, wide.middle), up, tall.middle);
  const from = add(placed, ahead, Math.min(wide.depth, tall.depth));
  const distance = -from[1] / ahead[1];
  const centre = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  return { target: add(from, ahead, distance), centre, yaw, pitch, distance, focal };
}

export function blend(from: Lens, to: Lens, part: number): Lens {
  return {
    target: add(from.target, add(to.target, from.target, -1), part),
    centre: { x: mix(from.centre.x, to.centre.x, part), y: mix(from.centre.y, to.centre.y, part) },
    yaw: from.yaw + wrap(to.yaw - from.yaw) * part,
    pitch: mix(from.pitch, to.pitch, part),
    distance: mix(from.distance, to.distance, part),
    focal: mix(from.focal, to.focal, part),
  };
}

/** The corners of a level rectangle around the origin. */
export const corners = (halfX: number, y: number, halfZ: number): Vector[] => [
  [-halfX, y, -halfZ],
  [halfX, y, -halfZ],
  [halfX, y, halfZ],
  [-halfX, y, halfZ],
];
