/** The two games as pictures, in the player's own colours. */

import type { Face } from "../../api/types";
import {
  Box,
  type Camera,
  camera,
  FaceCube,
  PipCube,
  shaded,
  type Vector,
} from "../../pieces/solids";
import type { Colour } from "../../shell/colours";

interface Props {
  colours: Colour[];
}

const FRAME = "-200 -125 400 250";
const WOOD = "#b47c42";
const PITCH = 1.3;
/** Each board's rows, the farthest first. 0 is an empty well. */
// biome-ignore format: as they lie
const BOARDS = [
  [[5, 4, 6], [5, 0, 6], [0, 0, 6]],
  [[0, 0, 0], [3, 2, 0], [3, 1, 4]],
];

export function KnucklebonesPicture({ colours }: Props) {
  const view = camera(-0.98, 0.72, 35);
  const board = (side: number) => {
    const middle = side ? -2.2 : 2.2;
    const wells = BOARDS[side].flatMap((row, z) =>
      row.map((value, x) => ({ value, x: (x - 1) * PITCH, z: middle + (z - 1) * PITCH })),
    );
    return (
      <g key={side}>
        <Shadow view={view} at={[0.3, -0.5, middle + 0.2]} radius={3.5} />
        <Box view={view} at={[0, -0.25, middle]} size={[4.3, 0.5, 4.3]} colour={WOOD} />
        {wells.map(({ x, z }) => (
          <Flat key={`${x} ${z}`} view={view} at={[x, 0, z]}>
            <rect x="-0.57" y="-0.57" width="1.14" height="1.14" rx="0.16" fill="#d9a668" />
            <rect x="-0.59" y="-0.59" width="1.13" height="1.13" rx="0.16" fill="#2f190b" />
          </Flat>
        ))}
        {wells
          .filter(({ value }) => value)
          .sort((a, b) => view([a.x, 0, a.z])[2] - view([b.x, 0, b.z])[2])
          .map(({ value, x, z }) => (
            <PipCube
              key={`${x} ${z}`}
              view={view}
              at={[x, 0.46, z]}
              value={value}
              colour={colours[side]}
            />
          ))}
      </g>
    );
  };
  return (
    <svg viewBox={FRAME} aria-hidden="true">
      <Shade />
      <g transform="translate(-8 4)">
        {[1, 0].map(board)}
        <Shadow view={view} at={[4, -0.5, -1.4]} radius={1.1} />
        <g class="in-flight">
          <PipCube
            view={view}
            at={[3.9, 1, -1.5]}
            turn={[0.5, 0.3, 0.3]}
            value={4}
            colour={colours[0]}
          />
        </g>
      </g>
    </svg>
  );
}

const CYCLE: Face[] = ["diamond", "heart", "kugo", "plus", "skull", "build"];

export function HighDicePicture({ colours }: Props) {
  const view = camera(-0.62, 0.5, 31);
  const faces = (from: number) => CYCLE.map((_, side) => CYCLE[(from + side) % CYCLE.length]);
  const tower = Array.from({ length: 14 }, (_, index): Vector => {
    const [x, z, y] = [index & 1, (index >> 1) & 1, index >> 2];
    return [x - 0.5, y + 0.5, z - 0.5];
  });
  return (
    <svg viewBox={FRAME} aria-hidden="true">
      <Shade />
      <g transform="translate(0 26)">
        <Shadow view={view} at={[0.4, -0.5, 0.3]} radius={6} />
        <Box view={view} at={[0, -0.22, 0]} size={[7.2, 0.44, 7.2]} colour={WOOD} />
        <Flat view={view} at={[0, 0, 0]}>
          <rect
            x="-3.2"
            y="-3.2"
            width="6.4"
            height="6.4"
            rx="0.2"
            fill="none"
            stroke="#6b3f1a"
            stroke-width="0.05"
          />
        </Flat>
        <Shadow view={view} at={[0.5, 0, 0.1]} radius={2.4} />
        <Puck view={view} at={[1.9, 0, -2.5]} colour={colours[1]} />
        {tower.map((at, index) => (
          <FaceCube key={String(at)} view={view} at={at} faces={faces(index * 5 + (index >> 2))} />
        ))}
        <Puck view={view} at={[-1, 0, 2.6]} colour={colours[0]} />
        <g class="in-flight">
          <FaceCube view={view} at={[2.3, 3.5, -1.2]} turn={[0.3, 0.2, -0.5]} faces={faces(1)} />
          <FaceCube view={view} at={[4.1, 2.1, -1.9]} turn={[0.6, 0.5, 0.3]} faces={faces(0)} />
        </g>
      </g>
    </svg>
  );
}

function Shade() {
  return (
    <radialGradient id="shade">
      <stop offset="0.45" stop-opacity="0.55" />
      <stop offset="1" stop-opacity="0" />
    </radialGradient>
  );
}

/** Its children lie level at `at`, measured in dice. */
function Flat(props: { view: Camera; at: Vector; children: preact.ComponentChildren }) {
  const columns = ([[1, 0, 0], [0, 0, 1], props.at] as Vector[]).map(props.view);
  return <g transform={`matrix(${columns.map(([x, y]) => [x, y])})`}>{props.children}</g>;
}

function Shadow({ radius, ...place }: { view: Camera; at: Vector; radius: number }) {
  return (
    <Flat {...place}>
      <circle r={radius} fill="url(#shade)" />
    </Flat>
  );
}

function Puck({ view, at: [x, , z], colour }: { view: Camera; at: Vector; colour: Colour }) {
  return (
    <>
      <Shadow view={view} at={[x + 0.15, 0, z]} radius={1.05} />
      {[0, 0.08, 0.16, 0.24, 0.32].map((y) => (
        <Flat key={y} view={view} at={[x, y, z]}>
          <circle r="0.7" fill={shaded(colour.body, 0.62)} />
        </Flat>
      ))}
      <Flat view={view} at={[x, 0.38, z]}>
        <circle r="0.7" fill={colour.body} />
        <circle r="0.45" fill="none" stroke={colour.light} stroke-width="0.07" />
      </Flat>
    </>
  );
}
