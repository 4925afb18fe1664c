/** A toad who lends money. */

import { Both, Eye, Gilt, GOLD, Line, oval, Patch, type Sitter, Solid } from "./parts";

const SKIN = "#7fa63e";
const MOUTHS = {
  calm: "M36 114Q70 128 108 122Q146 118 164 102",
  glad: "M36 106Q100 128 164 106",
  upset: "M38 128Q66 106 100 112Q134 106 162 128",
};
const WARTS = [
  [42, 94, 4],
  [52, 101, 2.5],
  [33, 104, 2.4],
  [100, 72, 3.4],
  [92, 80, 2],
  [108, 81, 2.4],
  [160, 92, 3],
];

export const tally: Sitter = {
  wall: "#6c2b3c",
  body: (
    <>
      <Solid d="M10 200C10 156 40 136 100 136S190 156 190 200z" fill="#fbeacb" />
      <Both>
        <Solid d="M14 200C12 168 26 148 56 142L100 200z" fill="#5b3a86" />
        <Line d="M58 154L92 198" colour={GOLD} width={1.6} />
      </Both>
    </>
  ),
  head: (mood) => (
    <>
      <g transform="rotate(9 100 60)">
        <Solid d="M82 56L77 14Q100 6 123 14L118 56z" fill="#33262c">
          <Patch d="M80 38q20 5 40 0l-1 10q-19 5-38 0z" fill="#b8333c" />
        </Solid>
        <Solid d="M68 50Q100 58 132 50Q130 66 100 66T68 50z" fill="#33262c" />
      </g>
      <Solid
        d="M36 78C30 42 78 32 86 62Q100 58 114 62C122 32 170 42 164 78C178 90 184 106 182 120C178 152 142 168 100 168S22 152 18 120C16 106 22 90 36 78z"
        fill={SKIN}
      >
        <Patch
          d="M26 126Q60 120 100 122T174 122C166 154 136 168 100 168S36 154 26 126z"
          fill="#e6e0a0"
        />
        <Patch d={WARTS.map(([x, y, r]) => oval(x, y, r)).join("")} fill="#587c2c" />
        <Line d="M62 147q38 15 76 0M80 159q20 4 40 0" colour="#aea65e" width={2} />
      </Solid>
      {[61, 139].map((x) => (
        <Eye
          key={x}
          x={x}
          y={69}
          r={16}
          iris="#f2b632"
          skin="#6a9132"
          pupil={mood === "upset" ? [0.28, 0.28] : [0.66, 0.36]}
          shut={{ calm: x < 100 ? 0.46 : 0.3, glad: 0.42, upset: 0 }[mood]}
          slope={x < 100 ? 6 : -6}
        />
      ))}
      <Both>
        <Line d="M91 97l3 2" width={3.4} />
      </Both>
      <Line d="M47 90q13 6 27-1" colour="#587c2c" width={2} />
      {mood === "glad" && (
        <Solid d="M36 106Q100 128 164 106Q146 146 100 146T36 106z" fill="#6e1d24">
          <Patch d={oval(100, 137, 24, 8)} fill="#e07a78" />
        </Solid>
      )}
      <Line d={MOUTHS[mood]} width={3.6} />
      {mood === "calm" && <Line d="M159 98q7 1 9 8" />}
      <g transform={mood === "upset" ? "translate(22 84)" : undefined}>
        <Patch d={oval(139, 69, 21)} fill="#d8f0ff" opacity={0.22} />
        <Gilt d={oval(139, 69, 21)} />
        <Line d="M143 54q8 2 11 9" colour="#fff" width={2} opacity={0.8} />
      </g>
      {mood !== "upset" && <Gilt d="M158 80C184 104 180 146 150 166" width={1.4} />}
      <Both>
        <Solid d="M100 174L76 163Q71 175 76 187z" fill="#c9353c" />
      </Both>
      <Solid d={oval(100, 174, 6.5)} fill={GOLD} />
    </>
  ),
};
