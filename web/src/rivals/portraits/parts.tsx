/** What every portrait is drawn with. The sheet is 200 square, and the lamp hangs at the upper left. */

import type { ComponentChildren } from "preact";
import type { Mood } from "../cast";

export const INK = "#24120a";
export const GOLD = "#f0c25a";

export interface Sitter {
  /** The wall behind. */
  wall: string;
  /** Cut off by the frame. */
  body: ComponentChildren;
  /** In front of the frame, so that ears and hats stand out of it. */
  head(mood: Mood): ComponentChildren;
}

export const oval = (x: number, y: number, rx: number, ry = rx) =>
  `M${x - rx} ${y}a${rx} ${ry} 0 1 0 ${2 * rx} 0a${rx} ${ry} 0 1 0 ${-2 * rx} 0z`;

/** A rounded shape under the lamp. Its children are markings, which the light falls on too. */
export function Solid(props: { d: string; fill: string; children?: ComponentChildren }) {
  return (
    <>
      <path d={props.d} fill={props.fill} />
      {props.children}
      <path d={props.d} fill="url(#portrait-lamp)" stroke={INK} stroke-width="2.2" />
    </>
  );
}

export function Patch({ d, fill, opacity }: { d: string; fill: string; opacity?: number }) {
  return <path d={d} fill={fill} opacity={opacity} />;
}

export function Line(props: { d: string; colour?: string; width?: number; opacity?: number }) {
  const { d, colour = INK, width = 2.4, opacity } = props;
  return <path d={d} fill="none" stroke={colour} stroke-width={width} opacity={opacity} />;
}

/** A ring or a chain. */
export function Gilt({ d, width = 3.4 }: { d: string; width?: number }) {
  return (
    <>
      <Line d={d} width={width + 2.6} />
      <Line d={d} width={width} colour="url(#portrait-brass)" />
    </>
  );
}

/** Draws the left half of a face, and its mirror image. */
export function Both({ children }: { children: ComponentChildren }) {
  return (
    <>
      {children}
      <g transform="matrix(-1 0 0 1 200 0)">{children}</g>
    </>
  );
}

export function Glint({ x, y, size }: { x: number; y: number; size: number }) {
  return (
    <path
      d="M0-1Q.14-.14 1 0Q.14.14 0 1Q-.14.14-1 0Q-.14-.14 0-1"
      transform={`translate(${x} ${y}) scale(${size})`}
      fill="#fff0b8"
    />
  );
}

interface EyeProps {
  x: number;
  y: number;
  r: number;
  iris: string;
  /** The colour of the lid, how far it is shut from 0 to 1, and its slope in degrees. */
  skin: string;
  shut?: number;
  slope?: number;
  /** Half its width and height, as shares of the eye's. */
  pupil?: [number, number];
  /** Screwed shut with delight. */
  beaming?: boolean;
}

export function Eye({ x, y, r, iris, skin, shut = 0, slope = 0, ...eye }: EyeProps) {
  if (eye.beaming) {
    return <Line d={`M${x - r} ${y + r / 3}q${r} ${-1.3 * r} ${2 * r} 0`} width={4} />;
  }
  const [wide, tall] = eye.pupil ?? [0.6, 0.6];
  const edge = r * (2 * shut - 1);
  const half = Math.sqrt(r * r - edge * edge);
  const glint = Math.max(-0.36 * r, edge + 0.3 * r);
  return (
    <g transform={`translate(${x} ${y})`}>
      <circle r={r} fill={iris} stroke={INK} stroke-width="2.2" />
      <ellipse rx={r * wide} ry={r * tall} fill="#120806" />
      <circle cx={-0.32 * r} cy={glint} r={r * 0.22} fill="#fff" />
      <circle cx={0.36 * r} cy={0.42 * r} r={r * 0.1} fill="#ffe2b0" opacity="0.8" />
      {shut > 0 && (
        <g transform={`rotate(${slope})`}>
          <path
            d={`M${-half} ${edge}A${r} ${r} 0 ${Number(edge > 0)} 1 ${half} ${edge}z`}
            fill={skin}
            stroke={INK}
            stroke-width="1.4"
          />
          <Line d={`M${-half - 1.5} ${edge}H${half + 1.5}`} width={3} />
        </g>
      )}
    </g>
  );
}
