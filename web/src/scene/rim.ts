import { ExtrudeGeometry, type Material, Mesh, Shape } from "three";
import { shadowed } from "./stage";

function outline(x: number, z: number, radius: number): Shape {
  const shape = new Shape();
  for (const [quarter, signX, signZ] of [
    [0, 1, 1],
    [1, -1, 1],
    [2, -1, -1],
    [3, 1, -1],
  ]) {
    const from = (quarter * Math.PI) / 2;
    shape.absarc(signX * (x - radius), signZ * (z - radius), radius, from, from + Math.PI / 2);
  }
  return shape;
}

/**
 * A wall with eased edges that stands on y = 0 around a floor of ±`x` by ±`z`.
 * Its texture is laid out in centimetres.
 */
export function makeRim(x: number, z: number, height: number, thick: number, material: Material) {
  const bevel = thick / 5;
  const shape = outline(x + thick - bevel, z + thick - bevel, thick);
  shape.holes.push(outline(x + bevel, z + bevel, 2 * bevel));
  const geometry = new ExtrudeGeometry(shape, {
    depth: height - bevel,
    bevelSize: bevel,
    bevelThickness: bevel,
    bevelSegments: 3,
    curveSegments: 4,
  });
  geometry.rotateX(-Math.PI / 2);
  const { position, uv } = geometry.attributes;
  // The grain runs along each of the four walls.
  for (let first = 0; first < position.count; first += 3) {
    const triangle = [first, first + 1, first + 2];
    const spread = (values: number[]) => Math.max(...values) - Math.min(...values);
    const [xs, zs] = [0, 2].map((axis) => triangle.map((at) => position.getComponent(at, axis)));
    const [along, across] = spread(xs) > spread(zs) ? [xs, zs] : [zs, xs];
    triangle.forEach((at, index) => {
      uv.setXY(at, along[index], across[index] + position.getY(at));
    });
  }
  return shadowed(new Mesh(geometry, material));
}
