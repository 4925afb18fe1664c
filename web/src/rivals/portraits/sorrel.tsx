/** A fox in a hood. */

import { Both, GOLD, INK, Line, oval, Patch, type Sitter, Solid } from "./parts";

const FUR = "#e0702a";
const HOOD = "#35744a";
const CREAM = "#fdf0d8";
const SOOT = "#3a1e18";
const EYES = {
  calm: "M60 99Q76 97 90 110Q68 118 60 99z",
  upset: "M61 104Q74 88 89 108Q70 122 61 104z",
};
const BROWS = { calm: "M64 89q13-1 23 9", glad: "M62 92q12-7 24 0", upset: "M62 92q14-1 23-9" };
const MOUTHS = {
  calm: "M86 155q8 4 14-1q12 4 22-10",
  glad: "M78 144q10 15 22 10q12 5 22-10",
  upset: "M89 160q11-8 22 0",
};

export const sorrel: Sitter = {
  wall: "#b98a3c",
  body: (
    <Solid d="M18 200C24 164 54 148 100 148S176 164 182 200z" fill="#2b5f3d">
      <Line d="M66 174l-8 22M134 174l8 22" colour="#173a26" />
    </Solid>
  ),
  head: (mood) => (
    <g transform="rotate(4 100 120)">
      <Solid
        d="M100 22C134 34 166 70 170 118C172 152 136 172 100 182C64 172 28 152 30 118C34 70 66 34 100 22z"
        fill={HOOD}
      >
        <Patch
          d="M100 50C130 56 156 84 158 120C158 146 128 166 100 174C72 166 42 146 42 120C44 84 70 56 100 50z"
          fill="#11261a"
        />
      </Solid>
      <Solid d="M48 78C34 56 32 30 38 6C60 16 76 32 82 54z" fill={FUR}>
        <Patch d="M38 6Q52 12 62 22L36 32Q35 18 38 6z" fill={SOOT} />
        <Patch d="M53 68Q43 50 45 30Q62 40 70 56L61 53L62 62L55 57z" fill={CREAM} />
      </Solid>
      <Solid d="M152 78Q160 66 163 53L152 46L165 40Q167 22 162 6C140 16 124 32 118 54z" fill={FUR}>
        <Patch d="M162 6Q148 12 138 22L165 32Q165 18 162 6z" fill={SOOT} />
        <Patch d="M146 66Q150 50 148 36Q136 44 130 56L139 53L138 62z" fill={CREAM} />
      </Solid>
      <Solid
        d="M100 58C128 58 146 78 150 102L168 120L153 123L158 135C134 138 120 168 100 168S66 138 42 135L47 123L32 120L50 102C54 78 72 58 100 58z"
        fill={FUR}
      >
        <Both>
          <Patch
            d="M101 168C80 168 66 138 42 135L47 123L32 120L42 110C62 116 84 116 91 140L101 142z"
            fill={CREAM}
          />
          <Patch d="M88 110Q94 124 91 138Q86 122 78 116z" fill="#a8451a" />
        </Both>
        <Patch d="M100 84q7 24 4 50h-8q-3-26 4-50z" fill="#f59a4c" />
      </Solid>
      <Solid
        d="M100 42C124 48 146 64 154 92C138 76 118 68 100 76C82 68 62 76 46 92C54 64 76 48 100 42z"
        fill="#428a58"
      >
        <Line d="M58 77Q80 61 100 69Q120 61 142 77" colour={GOLD} width={1.4} />
      </Solid>
      <Both>
        <Line d={BROWS[mood]} colour={SOOT} width={3} />
        {mood === "glad" ? (
          <Line d="M61 105q15-11 28 5" width={4} />
        ) : (
          <path d={EYES[mood]} fill="#e9dc62" stroke={INK} stroke-width="2.8" />
        )}
        <Line d="M80 142l-20 5M82 147l-15 9" colour={SOOT} width={1} opacity={0.7} />
      </Both>
      {mood !== "glad" && (
        <>
          <Patch d={oval(77, 106.5, 3.6, 5.6) + oval(129, 105.5, 3.6, 5.8)} fill={INK} />
          <Patch d={oval(75.5, 105, 1.5) + oval(127.5, 104, 1.5)} fill="#fff" />
        </>
      )}
      <Line d={`${MOUTHS[mood]}M100 148v6`} />
      <Solid d="M89 138q11-6 22 0q-2 9-11 12q-9-3-11-12z" fill="#2a1816" />
      <Line d="M94 139q4-2 8-1" colour="#fff" width={1.6} opacity={0.6} />
      <Solid d="M84 184Q96 168 118 178Q104 196 84 184z" fill={GOLD} />
      <Line d="M88 183l24-4" colour="#96621a" width={1.4} />
    </g>
  ),
};
