/** Keep or gamble, by face, lead and dice left. */

import "./gamble-chart.css";
import { useState } from "preact/hooks";
import type { Face } from "../api/types";
import { FaceDie } from "../pieces/Die";
import { ALL_FACES, FACES } from "../pieces/faces";
import { Choice, Toggle } from "../ui/Choice";
import figures from "./highdice.json";

const { leads, dice, edges, last } = figures.chart;
/** An edge is in thousandths. One smaller than this hardly matters, as for the coach. */
const CLOSE = 5;
const LABEL_EVERY = 5;
const MARKS = { gamble: "G", keep: "", close: "·" };
const MEANINGS = { gamble: "Gamble", keep: "Keep", close: "Hardly matters" };
const KINDS = ["gamble", "keep", "close"] as const;

const kindOf = (edge: number) => (edge >= CLOSE ? "gamble" : edge <= -CLOSE ? "keep" : "close");
const spoken = (lead: number) =>
  lead === 0 ? "level" : `${Math.abs(lead)} ${lead < 0 ? "behind" : "ahead"}`;

export function GambleChart() {
  const [face, setFace] = useState<Face>("build");
  const [heart, setHeart] = useState(false);
  const guarded = face === "skull" && heart;
  const rows = edges[guarded ? "guarded" : face];

  return (
    <figure class="gamble-chart">
      <Choice
        label={`The die that fell: ${FACES[face].label}`}
        options={ALL_FACES.map((each) => [each, <FaceDie key={each} face={each} size="1.7rem" />])}
        value={face}
        onChange={setFace}
      />
      <div class="gamble-grid">
        <p class="gamble-axis" aria-hidden="true">
          <span>points behind</span>
          <span>level</span>
          <span>points ahead</span>
        </p>
        <table aria-label={`Keep or gamble: ${FACES[face].label}`}>
          <thead>
            <tr>
              <th scope="col">Dice left</th>
              {leads.map((lead) => (
                <th scope="col" key={lead}>
                  <span class="unseen">{spoken(lead)}</span>
                  {lead % LABEL_EVERY === 0 && <span aria-hidden="true">{Math.abs(lead)}</span>}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map((row, index) => (
              <tr key={dice[index]}>
                <th scope="row">{dice[index]}</th>
                {row.map((edge, column) => (
                  <Cell key={leads[column]} edge={edge} lead={leads[column]} />
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <p class="gamble-key">
        {KINDS.map((kind) => (
          <span key={kind}>
            <i data-kind={kind} aria-hidden="true">
              {MARKS[kind]}
            </i>
            {MEANINGS[kind]}
          </span>
        ))}
      </p>
      {face === "skull" && <Toggle label="You hold a heart" value={heart} onChange={setHeart} />}
      <figcaption>
        The scores before you settle the die, and the dice still on the area. Both lines end in a{" "}
        {last}, and nobody holds a plus{guarded ? "" : " or a heart"}.
      </figcaption>
    </figure>
  );
}

function Cell({ edge, lead }: { edge: number; lead: number }) {
  const kind = kindOf(edge);
  const by = kind === "close" ? "" : `, by ${(Math.abs(edge) / 10).toFixed(1)}%`;
  return (
    <td data-kind={kind} title={`${spoken(lead)}: ${MEANINGS[kind].toLowerCase()}${by}`}>
      <span aria-hidden="true">{MARKS[kind]}</span>
      <span class="unseen">{MEANINGS[kind]}</span>
    </td>
  );
}
