/** The six faces of High Dice. Each path fills a square of 100 by the even-odd rule. */

import type { Face } from "../api/types";

export interface FaceArt {
  path: string;
  /** Its ink on a die of `DIE_COLOUR`. */
  colour: string;
}

export const DIE_COLOUR = "#f4ebd6";

export const FACES: Record<Face, FaceArt> = {
  build: {
    colour: "#a4540f",
    path: "M34 16h32v31H34zM15 53h32v31H15zM53 53h32v31H53z",
  },
  kugo: {
    colour: "#56309c",
    path: "M22 15h19v27l21-27h22L56 48l29 37H62L41 57v28H22z",
  },
  diamond: {
    colour: "#0b6cb5",
    path: "M29 19h42l19 21H10zM10 45h80L50 89z",
  },
  plus: {
    colour: "#17753f",
    path: "M39 13h22v26h26v22H61v26H39V61H13V39h26z",
  },
  heart: {
    colour: "#cc2338",
    path: "M50 87C28 70 11 56 11 37c0-13 10-21 21-21 8 0 15 5 18 12 3-7 10-12 18-12 11 0 21 8 21 21 0 19-17 33-39 50z",
  },
  skull: {
    colour: "#1d1512",
    path: "M50 11c21 0 36 14 36 33 0 11-5 19-14 24v20H61V77h-5v11H44V77h-5v11H28V68c-9-5-14-13-14-24 0-19 15-33 36-33zM25 46a10 10 0 1020 0 10 10 0 10-20 0zM55 46a10 10 0 1020 0 10 10 0 10-20 0zM50 57l-6 11h12z",
  },
};

export const ALL_FACES = Object.keys(FACES) as Face[];

export const DIE_VALUES = [1, 2, 3, 4, 5, 6];

/** The pips of a Knucklebones die showing 1 to 6, as centres in the same square. */
export function pips(value: number): [number, number][] {
  const pairs: [number, number][] = [
    [27, 73],
    [27, 27],
    [27, 50],
  ];
  const opposite = pairs.slice(0, value >> 1).flatMap(([x, y]): [number, number][] => [
    [x, y],
    [100 - x, 100 - y],
  ]);
  return value % 2 ? [...opposite, [50, 50]] : opposite;
}

export const PIP_RADIUS = 9;
