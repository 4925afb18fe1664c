/** What there is to draw, alike for WebGL and for the flat drawing. */

import type { Schemas } from "../../api/types";
import type { Lens } from "../../scene/lens";
import { type Pose, poseOf } from "../../scene/space";

export type Geometry = Schemas["Geometry"];
export type Piece = Schemas["Piece"];

/** Pieces 0 to 15 are the dice, as the host numbers them, and then come the seats' pucks. */
const DICE = 16;
export const puckOf = (seat: number) => DICE + seat;
/** The puck of the toss has seat 0's colour on top and seat 1's below. */
export const TOSS_PUCK = DICE + 2;
export const isDie = (piece: number) => piece < DICE;
/** The seats whose colours a puck has on its upper and its lower side. */
export const puckSides = (piece: number) =>
  piece === TOSS_PUCK ? [0, 1] : [piece - DICE, piece - DICE];

/** A piece that is being put down or taken away has a `size` under 1. */
export type Placed = Pose & { size?: number };
export type Layout = Map<number, Placed>;

export const layoutOf = (pieces: readonly Piece[]): Layout =>
  new Map(pieces.map(({ id, pose }) => [id, poseOf(pose)]));

export interface Art {
  geometry: Geometry;
  /** By seat. */
  colours: readonly string[];
  pucks: readonly HTMLCanvasElement[];
  dieSides: HTMLCanvasElement;
  mat: HTMLCanvasElement;
}

export interface Painter {
  /** Whether it can draw only from straight above. */
  readonly flat: boolean;
  draw(layout: Layout, lens: Lens): void;
  dispose(): void;
}

export const ROOM_WOOD = "#27170d";
export const TABLE_WOOD = "#654128";
export const TRIM_WOOD = "#b07c48";
export const RIM_THICK = 1.6;
