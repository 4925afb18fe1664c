import { Mesh } from "three";
import { RoundedBoxGeometry } from "three/addons/geometries/RoundedBoxGeometry.js";
import { inked, texture } from "./materials";
import { COLUMNS, ROWS } from "./sides";
import { shadowed } from "./stage";

/** A die with rounded edges that wears a picture from `paintSides`. Clone it for more. */
export function makeDie(size: number, sides: HTMLCanvasElement): Mesh {
  const geometry = new RoundedBoxGeometry(size, size, size, 2, size * 0.11);
  const { uv } = geometry.attributes;
  for (let vertex = 0; vertex < uv.count; vertex++) {
    const side = Math.floor((6 * vertex) / uv.count);
    const [column, row] = [side % COLUMNS, ROWS - 1 - Math.floor(side / COLUMNS)];
    uv.setXY(vertex, (column + uv.getX(vertex)) / COLUMNS, (row + uv.getY(vertex)) / ROWS);
  }
  const map = texture(sides);
  map.anisotropy = 4;
  return shadowed(new Mesh(geometry, inked(map)));
}
