/** A barn owl in a cloak of stars. */

import { Both, Eye, Gilt, Glint, GOLD, Line, oval, Patch, type Sitter, Solid } from "./parts";

const HEART =
  "M100 66C88 42 46 44 42 88C40 124 72 150 100 162C128 150 160 124 158 88C154 44 112 42 100 66z";
const FLECKS = [
  [70, 38],
  [86, 32],
  [100, 42],
  [114, 32],
  [130, 38],
  [100, 26],
];
const STARS = [
  [42, 160, 5],
  [62, 178, 4],
  [156, 162, 6],
  [136, 180, 3.5],
  [22, 104, 4],
  [179, 108, 4],
];

export const vesper: Sitter = {
  wall: "#1c4a58",
  body: (
    <>
      <Solid d="M12 200C16 156 50 138 100 138S184 156 188 200z" fill="#272a63" />
      <Solid d="M70 150h60l-18 50H88z" fill="#f3e3c2" />
    </>
  ),
  head: (mood) => (
    <>
      <Both>
        <Solid d="M92 176C56 168 22 142 4 66C20 80 36 86 52 88z" fill="#34388a" />
        <Line d="M86 170C54 161 27 137 12 80" colour={GOLD} width={1.6} />
      </Both>
      {STARS.map(([x, y, size]) => (
        <Glint key={x} x={x} y={y} size={size} />
      ))}
      <g transform={`rotate(${{ calm: 0, glad: -5, upset: 11 }[mood]} 100 120)`}>
        <Solid
          d="M100 18C144 18 168 50 168 92C168 134 134 160 100 170C66 160 32 134 32 92C32 50 56 18 100 18z"
          fill="#c2914f"
        >
          <Patch d="M52 48C64 12 136 12 148 48Q120 34 100 58Q80 34 52 48z" fill="#8d8788" />
          <Patch d={FLECKS.map(([x, y]) => oval(x, y + 3, 1.8, 3)).join("")} fill="#3a2c2c" />
          <Patch d={FLECKS.map(([x, y]) => oval(x, y, 1.8)).join("")} fill="#fff8e6" />
        </Solid>
        <Line d={HEART} colour="#7c4a20" width={8} />
        <path d={HEART} fill="none" stroke="#e8bd78" stroke-width="7" stroke-dasharray="0 6" />
        <Solid d={HEART} fill="#fdf6e6">
          <Both>
            <Patch d="M56 92C58 74 84 74 92 96L97 124C86 112 56 116 56 92z" fill="#e6d0ac" />
            <Patch d="M82 100Q92 106 96 122Q86 110 78 108z" fill="#b07c44" />
            <Line
              d="M56 72l-4-5M68 66l-1-8M80 68l3-7M51 100l-5 1M57 114l-5 4M68 122l-4 7M81 128l-2 9"
              colour="#d6bf9a"
              width={1.5}
            />
          </Both>
          <Line d="M100 68v38" colour="#d6bf9a" width={2} />
        </Solid>
        {[74, 126].map((x) => (
          <Eye
            key={x}
            x={x}
            y={95}
            r={13.5}
            iris="#3a2018"
            skin="#efdfc0"
            pupil={[0.75, 0.75]}
            shut={mood === "calm" || (mood === "upset" && x < 100) ? 0.27 : 0}
            slope={x < 100 ? 9 : -9}
            beaming={mood === "glad"}
          />
        ))}
        <Solid d="M100 108C109 114 108 126 100 141C92 126 91 114 100 108z" fill="#e8b48c" />
      </g>
      <Gilt d="M78 171q22 14 44 0" width={1.6} />
      <Solid d="M104 169a11 11 0 1 0 6 16a9 9 0 0 1-6-16z" fill={GOLD} />
    </>
  ),
};
