/** The frame and the lamplight that the six sitters share. */

import type { Mood, RivalId } from "../cast";
import { bram } from "./bram";
import { INK, type Sitter } from "./parts";
import { pip } from "./pip";
import { sorrel } from "./sorrel";
import { tally } from "./tally";
import { trinket } from "./trinket";
import { vesper } from "./vesper";

const SITTERS: Record<RivalId, Sitter> = { pip, bram, trinket, tally, sorrel, vesper };

export default function Painting({ id, mood }: { id: RivalId; mood: Mood }) {
  const { wall, body, head } = SITTERS[id];
  return (
    <svg viewBox="0 0 200 200" aria-hidden="true" stroke-linecap="round" stroke-linejoin="round">
      <radialGradient id="portrait-lamp" cx="0.36" cy="0.2" r="0.92">
        <stop offset="0" stop-color="#fff1c4" stop-opacity="0.36" />
        <stop offset="0.42" stop-color="#ffd890" stop-opacity="0" />
        <stop offset="0.58" stop-color="#2a0f14" stop-opacity="0" />
        <stop offset="1" stop-color="#2a0f14" stop-opacity="0.5" />
      </radialGradient>
      <radialGradient id="portrait-glow" cx="0.36" cy="0.3" r="0.75">
        <stop offset="0" stop-color="#ffe2a0" stop-opacity="0.55" />
        <stop offset="0.6" stop-color="#ffe2a0" stop-opacity="0.05" />
        <stop offset="1" stop-color="#0d0602" stop-opacity="0.55" />
      </radialGradient>
      <linearGradient id="portrait-brass" x2="0.7" y2="1">
        <stop offset="0" stop-color="#fff0b8" />
        <stop offset="0.45" stop-color="#e3b657" />
        <stop offset="1" stop-color="#96621a" />
      </linearGradient>
      <clipPath id="portrait-opening">
        <circle cx="100" cy="104" r="89" />
      </clipPath>
      <circle cx="100" cy="104" r="90" fill={wall} />
      <circle cx="100" cy="104" r="90" fill="url(#portrait-glow)" />
      <g clip-path="url(#portrait-opening)">{body}</g>
      <g fill="none">
        <circle cx="100" cy="104" r="91" stroke={INK} stroke-width="10" />
        <circle cx="100" cy="104" r="91" stroke="url(#portrait-brass)" stroke-width="7" />
        <circle
          cx="100"
          cy="104"
          r="91"
          stroke="#7a4a12"
          stroke-width="2"
          stroke-dasharray="0 7.147"
        />
      </g>
      {head(mood)}
    </svg>
  );
}
