import {
  CanvasTexture,
  Color,
  type ColorRepresentation,
  MeshLambertMaterial,
  MeshPhongMaterial,
  RepeatWrapping,
  SRGBColorSpace,
} from "three";
import { cloth, wood } from "./grain";

export function texture(canvas: HTMLCanvasElement, across = 1, down = across): CanvasTexture {
  const map = new CanvasTexture(canvas);
  map.colorSpace = SRGBColorSpace;
  map.wrapS = map.wrapT = RepeatWrapping;
  map.repeat.set(across, down);
  return map;
}

/** Phong's shading costs a fraction of the physical one, and under one lamp looks as good. */
const varnished = (map: CanvasTexture, color: ColorRepresentation = "white") =>
  new MeshPhongMaterial({ map, color, specular: "#1e1a16", shininess: 70 });

/** A little light of its own keeps a piece's face legible in shadow. */
export const inked = (map: CanvasTexture) =>
  Object.assign(varnished(map), { emissiveMap: map, emissive: new Color("#575249") });

export const timber = (color: ColorRepresentation, across = 1, down = across) =>
  varnished(texture(wood(), across, down), color);

export const felt = (color: ColorRepresentation, across = 1, down = across) =>
  new MeshLambertMaterial({ map: texture(cloth(), across, down), color });
