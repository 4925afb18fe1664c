/** What the player prefers, kept in this browser. */

import { COLOURS, type Colour, type ColourName } from "./colours";
import { load, save } from "./storage";
import { Store, useStore } from "./store";

const SPEEDS = { slow: 0.7, normal: 1, fast: 1.8, off: Infinity };

export interface Settings {
  sound: boolean;
  animation: keyof typeof SPEEDS;
  /** The colours of the player at the near side of the table, and of the one across it. */
  nearColour: ColourName;
  farColour: ColourName;
  surface: "foam" | "lid" | "table";
  autoRoll: boolean;
  coach: boolean;
  /** Whether rivals speak. */
  remarks: boolean;
  /** Whether the phrases of other players are shown. */
  phrases: boolean;
  /** This browser's player, and the friend who shares the device. */
  name: string;
  friend: string;
}

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
const CHOICES: Partial<Record<keyof Settings, string[]>> = {
  animation: Object.keys(SPEEDS),
  nearColour: Object.keys(COLOURS),
  farColour: Object.keys(COLOURS),
  surface: ["foam", "lid", "table"],
};

export const settings = new Store(read());

export function useSettings(): Settings {
  return useStore(settings);
}

/** Only what was chosen is stored, so the rest keeps following the system. */
export function changeSettings(changes: Partial<Settings>): void {
  save("settings", { ...load<Partial<Settings>>("settings"), ...changes });
  settings.set(read());
}

/** Divide a duration by this. It is Infinity when animation is off. */
export function animationSpeed(): number {
  return SPEEDS[settings.value.animation];
}

/** Each seat's colour, for somebody who sits at `near`. */
export function seatColours(near = 0, chosen = settings.value): [Colour, Colour] {
  const [mine, theirs] = [COLOURS[chosen.nearColour], COLOURS[chosen.farColour]];
  return near === 0 ? [mine, theirs] : [theirs, mine];
}

function read(): Settings {
  const defaults: Settings = {
    sound: true,
    animation: reducedMotion.matches ? "off" : "normal",
    nearColour: "sky",
    farColour: "ruby",
    surface: "foam",
    autoRoll: false,
    coach: false,
    remarks: true,
    phrases: true,
    name: "",
    friend: "",
  };
  const stored = Object.entries(load<object>("settings") ?? {}) as [keyof Settings, string][];
  const valid = stored.filter(
    ([key, value]) =>
      typeof value === typeof defaults[key] && (CHOICES[key]?.includes(value) ?? true),
  );
  return { ...defaults, ...Object.fromEntries(valid) };
}

/** Style sheets multiply their durations by `--pace`. */
function tellStyles(): void {
  document.documentElement.style.setProperty("--pace", String(1 / animationSpeed()));
}

tellStyles();
settings.listen(tellStyles);
reducedMotion.addEventListener("change", () => settings.set(read()));
addEventListener("storage", ({ key }) => key?.endsWith(".settings") && settings.set(read()));
