/** A magpie with somebody's ring. */

import { Eye, Gilt, Glint, Line, oval, Patch, type Sitter, Solid } from "./parts";

const BLACK = "#1f2238";
const SHEEN = "#3f86d6";
const SCARF = "#d63a3c";

export const trinket: Sitter = {
  wall: "#b06a9c",
  body: (
    <>
      <Solid d="M18 200C20 160 44 134 84 134S146 164 146 200z" fill="#f7f1e4">
        <Line d="M96 178q4 6 9 0M112 184q4 6 9 0M102 190q4 5 8 0" colour="#b9b2b4" width={1.6} />
      </Solid>
      <Solid d="M14 200C14 168 28 146 50 140C70 156 76 180 72 200z" fill="#24589c">
        <Line d="M42 156q12 16 12 40M56 162q8 14 7 34" colour="#55c9c0" width={2.6} />
      </Solid>
    </>
  ),
  head: (mood) => (
    <>
      <g transform={`rotate(${{ calm: -5, glad: -13, upset: 6 }[mood]} 88 130)`}>
        <Solid
          d="M46 146C40 128 34 112 36 92L24 90L38 76L22 62L45 59L36 34L62 44L62 16L83 38C116 34 138 58 138 90C138 112 126 126 126 146Q86 164 46 146z"
          fill={BLACK}
        >
          <Patch
            d="M44 92C44 62 66 44 92 45C106 46 116 51 122 58C92 48 66 62 62 92L56 86L54 104L49 98L50 118Q44 106 44 92z"
            fill={SHEEN}
            opacity={0.8}
          />
          <Line d="M68 116q5 8 11 2M82 124q5 8 11 2M62 128q5 8 11 2" colour="#3aa39f" width={2} />
          <Patch d={oval(95, 82, 21, 22)} fill="#f7f1e4" />
        </Solid>
        <Eye
          x={96}
          y={83}
          r={14}
          iris="#e9a52f"
          skin="#8f96b4"
          pupil={mood === "upset" ? [0.3, 0.3] : [0.64, 0.64]}
          shut={mood === "upset" ? 0.26 : 0}
          slope={-20}
          beaming={mood === "glad"}
        />
        {mood === "calm" && <Line d="M84 74l-6-4M88 70l-4-6" />}
        <Solid
          d={
            mood === "calm"
              ? "M116 104L182 101Q156 122 124 119z"
              : "M116 104L140 102L174 124Q146 130 122 120z"
          }
          fill="#545a72"
        />
        <Solid d="M128 74C156 72 180 84 194 101Q150 100 114 107Q126 94 128 74z" fill="#737b96" />
        <Line d="M136 80q22 1 38 12" colour="#dfe4f2" width={2.2} />
        <Patch d={oval(138, 89, 3, 1.8)} fill={BLACK} />
        <Line d="M116 106q-7 0-10-4" colour="#8f96b4" />
        <g transform={{ calm: "", glad: "translate(-2 8)", upset: "translate(2 30)" }[mood]}>
          <Gilt d={oval(168, 118, 12)} width={4.4} />
          <Solid d="M161 130h14l4 6l-11 12l-11-12z" fill="#6fe3e0" />
          <Line d="M158 136h20M164 136l4 10l4-10" colour="#fff" width={1} />
          <Glint x={186} y={130} size={8} />
        </g>
      </g>
      <Solid
        d="M48 146C36 136 22 136 8 142C18 146 20 152 18 162C30 160 42 156 48 146z"
        fill={SCARF}
      />
      <Solid d="M42 136Q86 156 130 134Q136 144 130 152Q112 166 98 182Q60 170 42 152z" fill={SCARF}>
        <Line d="M52 151q30 14 62 4" colour="#8f1f28" width={2} />
        <Patch
          d={
            oval(80, 165, 2.4) +
            oval(98, 169, 2.4) +
            oval(68, 150, 2.4) +
            oval(94, 152, 2.4) +
            oval(122, 147, 2.4)
          }
          fill="#ffe2b0"
        />
      </Solid>
    </>
  ),
};
