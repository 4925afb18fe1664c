/** Wood and cloth, painted from noise so that nothing is downloaded. Needs no three.js. */

import { mix } from "./space";

export type Brush = CanvasRenderingContext2D;

export function paint(width: number, height: number, draw: (brush: Brush) => void) {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  // This keeps the canvas in main memory, where it is both painted and read as a texture.
  const brush = canvas.getContext("2d", { willReadFrequently: true });
  if (brush) draw(brush);
  return canvas;
}

function hash(x: number, y: number): number {
  const mixed = Math.imul(x, 374761393) + Math.imul(y, 668265263);
  const stirred = Math.imul(mixed ^ (mixed >>> 13), 1274126177);
  return ((stirred ^ (stirred >>> 16)) >>> 0) / 2 ** 32;
}

/** Smooth noise from 0 to 1, with so many cells `across` and `down` a tile that repeats. */
function noise(u: number, v: number, across: number, down: number): number {
  const [x, y] = [u * across, (v + 1) * down];
  const [left, top] = [Math.floor(x), Math.floor(y)];
  const [s, t] = [x - left, y - top];
  const along = s * s * (3 - 2 * s);
  const [x0, x1, y0, y1] = [left % across, (left + 1) % across, top % down, (top + 1) % down];
  const upper = mix(hash(x0, y0), hash(x1, y0), along);
  return mix(upper, mix(hash(x0, y1), hash(x1, y1), along), t * t * (3 - 2 * t));
}

/** A tile of light and dark to multiply a colour by. Its dark parts are `warmth` redder. */
function tile(size: number, warmth: number, shade: (u: number, v: number) => number) {
  let painted: HTMLCanvasElement | undefined;
  const draw = (brush: Brush) => {
    const image = brush.createImageData(size, size);
    for (let pixel = 0; pixel < size * size; pixel++) {
      const light = 255 * shade((pixel % size) / size, Math.floor(pixel / size) / size);
      const tint = warmth * (255 - light);
      image.data[4 * pixel] = light;
      image.data[4 * pixel + 1] = light - tint;
      image.data[4 * pixel + 2] = light - 2 * tint;
      image.data[4 * pixel + 3] = 255;
    }
    brush.putImageData(image, 0, 0);
  };
  return () => {
    painted ??= paint(size, size, draw);
    return painted;
  };
}

/** The grain runs from left to right. */
export const wood = tile(512, 0.14, (u, v) => {
  const bent = v + 0.07 * noise(u, v, 2, 5) + 0.008 * noise(u, v, 7, 17);
  const ring = (bent * 22 + 2.5 * noise(0, bent, 1, 9)) % 1;
  const late = ring < 0.85 ? (ring / 0.85) ** 3 : (1 - ring) / 0.15;
  const pores = noise(u, bent, 24, 256);
  return 1 - 0.13 * late - 0.13 * pores * pores - 0.16 * noise(u, bent, 1, 7);
});

/** Covers so much of a picture with stained wood, whose grain only just shows. */
export function stain(brush: Brush, colour: string, width: number, height: number): void {
  brush.save();
  brush.fillStyle = colour;
  brush.fillRect(0, 0, width, height);
  brush.globalCompositeOperation = "multiply";
  brush.globalAlpha = 0.45;
  brush.drawImage(wood(), 0, 0, width, height);
  brush.restore();
}

export const cloth = tile(256, 0, (u, v) => {
  const fibres = noise(u, v, 128, 128) + noise(u, v, 64, 200) + noise(u, v, 200, 64);
  return 1 - 0.075 * fibres - 0.03 * noise(u, v, 8, 8);
});
