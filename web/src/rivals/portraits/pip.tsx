/** A dormouse in a nightcap. */

import { Both, Eye, Glint, INK, Line, oval, Patch, type Sitter, Solid } from "./parts";

const FUR = "#dc9f55";
const CREAM = "#fbeacb";
const CAP =
  "M56 74C58 40 84 12 118 12C150 12 174 34 180 66C168 56 158 48 144 46C147 56 147 66 146 74z";

export const pip: Sitter = {
  wall: "#2c4470",
  body: (
    <>
      <Glint x={25} y={128} size={5} />
      <Glint x={176} y={130} size={4} />
      <Solid d="M38 200C40 166 66 150 100 150S160 166 162 200z" fill="#8fb4dc">
        <Line d="M58 166v34M76 160v40M124 160v40M142 166v34" colour={CREAM} width={5} />
      </Solid>
      <Both>
        <Solid d="M100 172C92 186 78 186 66 158L100 156z" fill={CREAM} />
      </Both>
      <Solid d={oval(100, 184, 3.6)} fill="#f0c25a" />
    </>
  ),
  head: (mood) => (
    <g transform="rotate(-6 100 120)">
      <Both>
        <Solid d={oval(42, 76, 26, 27)} fill={FUR}>
          <Patch d={oval(43, 78, 17, 18)} fill="#e58f86" />
          <Patch d={oval(48, 83, 11, 12)} fill="#bd625f" />
        </Solid>
      </Both>
      <Solid
        d="M100 56C134 56 152 82 156 108L164 120L157 122L162 133L153 133C144 156 122 166 100 166S56 156 47 133L38 133L43 122L36 120L44 108C48 82 66 56 100 56z"
        fill={FUR}
      >
        <Patch
          d="M100 112C110 112 114 128 128 130C138 131 146 132 150 138C140 158 120 166 100 166S60 158 50 138C54 132 62 131 72 130C86 128 90 112 100 112z"
          fill={CREAM}
        />
        <Both>
          <Patch d={oval(74, 108, 17, 16)} fill="#f3cd92" />
          <Patch d={oval(61, 129, 10, 6.5)} fill="#f0857a" opacity={0.6} />
        </Both>
      </Solid>
      {[74, 126].map((x) => (
        <Eye
          key={x}
          x={x}
          y={109}
          r={12}
          iris="#4a2612"
          skin="#c9843f"
          pupil={[0.72, 0.72]}
          shut={mood === "calm" ? 0.46 : 0}
          slope={x < 100 ? -9 : 9}
          beaming={mood === "glad"}
        />
      ))}
      <Both>
        <Line d={mood === "upset" ? "M64 93q11 0 19-7" : "M65 91q8-5 17-3"} colour="#7c4620" />
        <Line d="M74 137Q50 132 26 139M75 142Q54 142 33 153" colour="#fff8e6" width={1.3} />
      </Both>
      {mood === "upset" ? (
        <Patch d={oval(100, 149, 6, 7.5)} fill={INK} />
      ) : (
        <>
          {mood === "glad" && <Solid d="M87 143Q100 172 113 143L100 140z" fill="#b8474c" />}
          <path d="M95 142v9h10v-9l-5-3z" fill="#fff" stroke={INK} stroke-width="1.5" />
          <Line d="M83 139q9 10 17-1q8 11 17 1M100 132v6" />
        </>
      )}
      <Solid d="M91 125q9-5 18 0q0 7-9 10q-9-3-9-10z" fill="#e9807f" />
      <Solid d={CAP} fill={CREAM}>
        <Patch
          d="M60 56Q100 40 145 54L143 44Q104 28 67 42zM76 31Q112 20 143 42L148 47L152 40Q128 12 94 17zM134 14Q156 28 156 50L165 55Q168 34 154 22z"
          fill="#cf4a44"
        />
      </Solid>
      <Solid d="M52 72Q100 50 150 72Q155 80 149 86Q100 66 53 86Q47 80 52 72z" fill="#cf4a44" />
      <Solid
        d="M180 60q7-2 9 4q6 3 3 9q2 7-5 9q-4 6-10 2q-8 0-8-7q-4-6 2-10q1-7 9-7z"
        fill={CREAM}
      />
    </g>
  ),
};
