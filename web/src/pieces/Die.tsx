/** Flat dice. Each is as large as the `--die` of the place where it stands. */

import "./die.css";
import type { Face } from "../api/types";
import { FACE_NAMES } from "../highdice/faceWords";
import { type Colour, paint } from "../shell/colours";
import { DIE_COLOUR, FACES, PIP_RADIUS, pips } from "./faces";

interface Shared {
  /** Any CSS length, in place of `--die`. */
  size?: string;
  /** Hide it from screen readers, where the text beside it says the same. */
  decorative?: boolean;
}

/** A Knucklebones die, in the `colour` given or else that of the player around it. */
export function Die({ value, colour, ...shared }: Shared & { value: number; colour?: Colour }) {
  return (
    <span {...attributes(shared, String(value), colour && paint(colour))}>
      <svg viewBox="0 0 100 100" aria-hidden="true">
        {pips(value).map(([x, y]) => (
          <circle key={`${x} ${y}`} cx={x} cy={y} r={value === 1 ? 12 : PIP_RADIUS} />
        ))}
      </svg>
    </span>
  );
}

/** A High Dice die. */
export function FaceDie({ face, ...shared }: Shared & { face: Face }) {
  const { path, colour } = FACES[face];
  return (
    <span
      {...attributes(shared, FACE_NAMES[face], { "--player": DIE_COLOUR, "--player-ink": colour })}
    >
      <svg viewBox="-4 -4 108 108" aria-hidden="true">
        <path d={path} fill-rule="evenodd" />
      </svg>
    </span>
  );
}

function attributes(shared: Shared, label: string, colours?: Record<string, string>) {
  return {
    class: "die",
    style: { ...colours, ...(shared.size && { "--die": shared.size }) },
    ...(shared.decorative
      ? { "aria-hidden": true }
      : { role: "img" as const, "aria-label": label }),
  };
}
