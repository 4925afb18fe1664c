/** Pieces drawn in SVG as solids, for pictures. X is right, Y up and Z towards the viewer. */

import type { ComponentChildren } from "preact";
import type { Face } from "../api/types";
import type { Colour } from "../shell/colours";
import { DIE_COLOUR, FACES, PIP_RADIUS, pips } from "./faces";

export type Vector = [number, number, number];
/** Takes a point to the picture's right, down, and towards the viewer. */
export type Camera = (point: Vector) => Vector;

/** Top, front, right, left, back and bottom: each side's normal, and its right and its down. */
// biome-ignore format: a row for each side
const SIDES: Vector[][] = [
  [[0, 1, 0], [1, 0, 0], [0, 0, 1]],
  [[0, 0, 1], [1, 0, 0], [0, -1, 0]],
  [[1, 0, 0], [0, 0, -1], [0, -1, 0]],
  [[-1, 0, 0], [0, 0, 1], [0, -1, 0]],
  [[0, 0, -1], [-1, 0, 0], [0, -1, 0]],
  [[0, -1, 0], [1, 0, 0], [0, 0, -1]],
];
// biome-ignore format: short
const CORNERS = [[-1, -1], [1, -1], [1, 1], [-1, 1]];
/** The radius of a box's edges, in dice. */
const ROUNDING = 0.11;
const LAMP: Vector = [-0.3, -0.72, 0.62];

export function camera(yaw: number, pitch: number, scale: number): Camera {
  return (point) => {
    const [x, y, z] = turned(point, [0, yaw, 0]);
    const [sin, cos] = [Math.sin(pitch), Math.cos(pitch)];
    return [x * scale, (z * sin - y * cos) * scale, (y * sin + z * cos) * scale];
  };
}

interface Placed {
  view: Camera;
  /** The centre. */
  at: Vector;
  /** Radians about X, Y and Z. */
  turn?: Vector;
}

interface BoxProps extends Placed {
  colour: string;
  size?: Vector;
  /** What is painted on each of `SIDES`, in a square of 100. */
  sides?: ComponentChildren[];
}

export function Box({ view, at, turn, colour, size = [1, 1, 1], sides }: BoxProps) {
  const seen = (point: Vector) => view(turn ? turned(point, turn) : point);
  const scale = Math.hypot(...view([1, 0, 0]));
  const reach = (axis: Vector, inset: number) =>
    seen(axis.map((unit, index) => unit * (size[index] / 2 - inset)) as Vector);
  const facing = SIDES.flatMap((axes, side) => (seen(axes[0])[2] > 0 ? { axes, side } : []));
  // A smaller box with a thick round outline has the silhouette of one with rounded edges.
  const outline = facing.map(({ axes }) => {
    const [out, right, down] = axes.map((axis) => reach(axis, ROUNDING));
    return `M${CORNERS.map(([u, v]) => [0, 1].map((i) => out[i] + u * right[i] + v * down[i]))}z`;
  });
  const [x, y] = view(at);
  return (
    <g transform={`translate(${x} ${y})`}>
      <path
        d={outline.join("")}
        fill={shaded(colour, 0.8)}
        stroke={shaded(colour, 0.8)}
        stroke-width={2 * ROUNDING * scale}
        stroke-linejoin="round"
      />
      {facing.map(({ axes, side }) => {
        const out = reach(axes[0], ROUNDING * 0.12);
        const [right, down] = [1, 2].map((axis) => reach(axes[axis], ROUNDING * 0.5));
        const light = seen(axes[0]).reduce((sum, part, i) => sum + (part * LAMP[i]) / scale, 0);
        const matrix = [right[0], right[1], down[0], down[1]].map((part) => part / 50);
        const corner = (axis: number) => (130 * ROUNDING) / Math.abs(dot(axes[axis], size));
        return (
          <g key={side} transform={`matrix(${matrix} ${out[0]} ${out[1]}) translate(-50 -50)`}>
            <rect
              width="100"
              height="100"
              rx={corner(1)}
              ry={corner(2)}
              fill={shaded(colour, 0.7 + 0.36 * light)}
            />
            {sides?.[side]}
          </g>
        );
      })}
    </g>
  );
}

/** A Knucklebones die with `value` on top. */
export function PipCube({ value, colour, ...placed }: Placed & { value: number; colour: Colour }) {
  const [front, right] = [5, 3, 1].filter((other) => other !== value && other !== 7 - value);
  const sides = [value, front, right, 7 - right, 7 - front, 7 - value].map((shown) =>
    pips(shown).map(([x, y]) => (
      <circle key={`${x} ${y}`} cx={x} cy={y} r={PIP_RADIUS + 0.5} fill={colour.ink} />
    )),
  );
  return <Box {...placed} colour={colour.body} sides={sides} />;
}

/** A High Dice die. `faces` follow `SIDES`. */
export function FaceCube({ faces, ...placed }: Placed & { faces: Face[] }) {
  const sides = faces.map((face) => (
    <path key={face} d={FACES[face].path} fill={FACES[face].colour} fill-rule="evenodd" />
  ));
  return <Box {...placed} colour={DIE_COLOUR} sides={sides} />;
}

export function shaded(colour: string, light: number): string {
  const warm = [0.9, 1, 1.14];
  const parts = [1, 3, 5].map((at) => Number.parseInt(colour.slice(at, at + 2), 16));
  return `rgb(${parts.map((part, index) => Math.round(part * light ** warm[index]))})`;
}

function dot(one: Vector, other: Vector): number {
  return one.reduce((sum, part, index) => sum + part * other[index], 0);
}

function turned([x, y, z]: Vector, [aboutX, aboutY, aboutZ]: Vector): Vector {
  const spin = (a: number, b: number, angle: number) => [
    a * Math.cos(angle) - b * Math.sin(angle),
    a * Math.sin(angle) + b * Math.cos(angle),
  ];
  [z, x] = spin(z, x, aboutY);
  [y, z] = spin(y, z, aboutX);
  [x, y] = spin(x, y, aboutZ);
  return [x, y, z];
}
