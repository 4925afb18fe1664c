/** Paints the dice, the pucks and the top of the area. */

import type { Face } from "../../api/types";
import { DIE_COLOUR, FACES } from "../../pieces/faces";
import { cloth, paint, stain } from "../../scene/grain";
import { engrave, paintSides } from "../../scene/sides";
import type { Colour } from "../../shell/colours";
import { type Art, type Geometry, TRIM_WOOD } from "./picture";

/** By seat, in a square of 100: what tells the pucks apart besides their colours. */
export const EMBLEMS = [
  "M16 50a34 34 0 1068 0 34 34 0 10-68 0zM27 50a23 23 0 1046 0 23 23 0 10-46 0zM39 50a11 11 0 1022 0 11 11 0 10-22 0z",
  "M50 10l10 26 28 2-22 17 8 27-24-15-24 15 8-27-22-17 28-2z",
];

const FELT = "#2b7358";
const INLAY = "#e3b657";
const MAT_PIXELS = 1024;

export function makeArt(geometry: Geometry, sides: readonly Face[], colours: Colour[]): Art {
  return {
    geometry,
    colours: colours.map(({ body }) => body),
    pucks: colours.map(paintPuck),
    mat: paintMat(geometry, colours),
    dieSides: paintSides(DIE_COLOUR, (brush, side) => {
      const { path, colour } = FACES[sides[side]];
      brush.transform(0.94, 0, 0, 0.94, 3, 3);
      engrave(brush, new Path2D(path), colour);
    }),
  };
}

function paintPuck({ body, ink }: Colour, seat: number) {
  return paint(200, 200, (brush) => {
    brush.scale(2, 2);
    stain(brush, body, 200, 300);
    engrave(brush, new Path2D(EMBLEMS[seat]), ink);
  });
}

/** Felt let into a wooden top, with each seat's colour along its own edge. */
function paintMat({ area, die }: Geometry, colours: Colour[]) {
  return paint(MAT_PIXELS, MAT_PIXELS, (brush) => {
    const square = (half: number) => [-half, -half, 2 * half, 2 * half] as const;
    const [half, felt] = [area / 2, area / 2 - 0.45];
    brush.translate(MAT_PIXELS / 2, MAT_PIXELS / 2);
    brush.scale(MAT_PIXELS / area, MAT_PIXELS / area);
    brush.fillStyle = TRIM_WOOD;
    brush.fillRect(...square(half));
    brush.fillStyle = FELT;
    brush.fillRect(...square(felt));
    colours.forEach(({ body }, seat) => {
      brush.fillStyle = body;
      brush.fillRect(-felt, seat ? -half + 0.08 : felt, 2 * felt, half - felt - 0.08);
    });

    brush.strokeStyle = INLAY;
    brush.globalAlpha = 0.3;
    brush.lineWidth = 0.07;
    for (const radius of [2.4 * die, 2.6 * die]) {
      brush.beginPath();
      brush.arc(0, 0, radius, 0, 2 * Math.PI);
      brush.stroke();
    }
    brush.beginPath();
    brush.roundRect(...square(half - 2.2 * die), die);
    brush.stroke();
    brush.globalAlpha = 1;

    brush.globalCompositeOperation = "multiply";
    for (let tile = 0; tile < 16; tile++) {
      const [x, y] = [tile % 4, tile >> 2].map((place) => (place * area) / 4 - half);
      brush.drawImage(cloth(), x, y, area / 4, area / 4);
    }
    brush.strokeStyle = "#00000024";
    for (const width of [0.08, 0.2, 0.4]) {
      brush.lineWidth = width;
      brush.strokeRect(...square(felt - width / 2));
    }
  });
}
