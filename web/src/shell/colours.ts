/** The players' colours. Any two differ plainly under each of the three kinds of colour blindness. */

import { tc } from "./language";

export interface Colour {
  label: string;
  /** Dice and pucks. */
  body: string;
  /** Pips and letters on `body`. */
  ink: string;
  /** Text and outlines on the dark table. */
  light: string;
}

export const COLOURS = {
  sky: { label: tc("colour", "Sky"), body: "#58b2e0", ink: "#0b2030", light: "#8fd2f5" },
  ruby: { label: tc("colour", "Ruby"), body: "#bd322d", ink: "#fff3e2", light: "#ff9d8c" },
  bone: { label: tc("colour", "Bone"), body: "#f4ebd6", ink: "#2a160c", light: "#f8f0de" },
  amber: { label: tc("colour", "Amber"), body: "#eda428", ink: "#2a160c", light: "#ffc65c" },
  indigo: { label: tc("colour", "Indigo"), body: "#4941b4", ink: "#fff3e2", light: "#b7b1ff" },
} satisfies Record<string, Colour>;

export type ColourName = keyof typeof COLOURS;

/** As an element's `style`: all within it can use `--player`, `--player-ink`, `--player-light`. */
export function paint(colour: Colour): Record<string, string> {
  return { "--player": colour.body, "--player-ink": colour.ink, "--player-light": colour.light };
}
