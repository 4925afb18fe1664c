/** A boar from the forge. */

import { Both, Eye, Gilt, Glint, INK, Line, oval, Patch, type Sitter, Solid } from "./parts";

const HIDE = "#85563f";
const BRISTLE = "#3b2420";
const MOUTHS = {
  calm: "M62 138Q100 156 138 138Q132 164 100 165Q68 164 62 138z",
  glad: "M60 134Q100 150 140 134Q136 174 100 175Q64 174 60 134z",
  upset: "M68 158Q100 134 132 158Q116 163 100 161Q84 163 68 158z",
};

export const bram: Sitter = {
  wall: "#d0621c",
  body: (
    <>
      <Glint x={24} y={92} size={5} />
      <Glint x={178} y={98} size={4} />
      <Solid d="M4 200C6 150 40 132 100 132S194 150 196 200z" fill="#d9c7a4" />
      <Solid d="M46 140h16l8 34h60l8-34h16l-6 60H52z" fill="#5a3018" />
      <Both>
        <Solid d={oval(60, 172, 4)} fill="#f0c25a" />
      </Both>
    </>
  ),
  head: (mood) => (
    <g transform="rotate(3 100 110)">
      <Both>
        <Solid d="M46 80C28 70 18 50 18 26C44 26 66 36 76 54z" fill={HIDE}>
          <Patch d="M49 68C37 61 30 50 28 36C44 38 56 44 63 55z" fill="#cf7d70" />
        </Solid>
      </Both>
      <Solid
        d="M100 40C134 40 154 62 160 94L174 108L165 111L176 128L164 128L169 146L156 143C146 168 124 180 100 180S54 168 44 143L31 146L36 128L24 128L35 111L26 108L40 94C46 62 66 40 100 40z"
        fill={HIDE}
      >
        <Patch
          d="M100 76C116 76 120 100 140 116C154 130 146 176 100 178C54 176 46 130 60 116C80 100 84 76 100 76z"
          fill="#b07e5c"
        />
        <Both>
          <Line d="M45 108l7 5M42 121l8 3M47 134l6 1" colour={BRISTLE} width={1.8} />
        </Both>
      </Solid>
      <Solid
        d="M72 50L68 28L82 35L84 12L97 27L107 5L113 27L128 16L125 36L137 33L128 52L116 56L110 66L102 59L94 69L88 57z"
        fill={BRISTLE}
      />
      {[71, 129].map((x) => (
        <Eye
          key={x}
          x={x}
          y={91}
          r={mood === "upset" ? 10.5 : 9.5}
          iris="#fbeacb"
          skin={HIDE}
          pupil={mood === "upset" ? [0.36, 0.36] : [0.58, 0.58]}
          beaming={mood === "glad"}
        />
      ))}
      <Both>
        <Patch
          d={
            mood === "upset"
              ? "M52 82Q66 66 84 62L87 72Q68 74 52 82z"
              : "M50 80Q58 64 72 70L89 78L86 87Q66 74 50 80z"
          }
          fill={BRISTLE}
        />
      </Both>
      <Line d="M143 92l8 13M143 101l7-4" colour="#e0b394" width={2} />
      <path d={MOUTHS[mood]} fill="#481315" stroke={INK} stroke-width="2.2" />
      {mood === "glad" && <Patch d={oval(100, 166, 17, 7.5)} fill="#d9605e" />}
      <Both>
        <Solid d="M76 154C52 158 38 134 45 104C52 124 62 134 76 138z" fill="#fff3d6" />
      </Both>
      <Line d="M86 96q14-7 28 0M90 88q10-5 20 0" colour="#6b402c" width={2} />
      <Solid
        d="M100 101C118 101 130 114 130 127S114 143 100 143S70 140 70 127S82 101 100 101z"
        fill="#e59a8a"
      />
      <Both>
        <Patch d={oval(88, 123, 5.5, 8)} fill="#4a1c1a" />
      </Both>
      <Line d="M84 110q7-5 15-5" colour="#ffd9c8" width={2.6} />
      <Gilt d="M90 129a13.5 13.5 0 1 0 20 0" width={4} />
    </g>
  ),
};
