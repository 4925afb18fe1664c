/** The pictures on a die's sides. Needs no three.js. */

import { PIP_RADIUS, pips } from "../pieces/faces";
import { type Brush, paint, stain } from "./grain";

export const CELL = 256;
export const COLUMNS = 3;
export const ROWS = 2;

/** Six squares of stained wood in one picture. `drawMark` draws on each, 100 units wide. */
export function paintSides(colour: string, drawMark: (brush: Brush, side: number) => void) {
  return paint(COLUMNS * CELL, ROWS * CELL, (brush) => {
    stain(brush, colour, brush.canvas.width, 2 * brush.canvas.height);
    for (let side = 0; side < COLUMNS * ROWS; side++) {
      brush.save();
      brush.translate((side % COLUMNS) * CELL, Math.floor(side / COLUMNS) * CELL);
      brush.scale(CELL / 100, CELL / 100);
      drawMark(brush, side);
      brush.restore();
    }
  });
}

/** Fills a shape as if it were cut into the wood and inked: its lower lip catches the light. */
export function engrave(brush: Brush, shape: Path2D, ink: string): void {
  for (const [fill, drop] of [
    ["#ffffff55", 1.3],
    ["#00000066", -0.9],
    [ink, 0],
  ] as const) {
    brush.save();
    brush.translate(0, drop);
    brush.fillStyle = fill;
    brush.fill(shape, "evenodd");
    brush.restore();
  }
}

/** The value on each side. Opposite sides make seven. */
export const SIDE_VALUES = [1, 6, 2, 5, 3, 4];

export function paintPips(colour: string, ink: string) {
  return paintSides(colour, (brush, side) => {
    const value = SIDE_VALUES[side];
    for (const [x, y] of pips(value)) {
      const pip = new Path2D();
      pip.arc(x, y, value === 1 ? 12 : PIP_RADIUS, 0, 2 * Math.PI);
      engrave(brush, pip, ink);
    }
  });
}
