/** Keep or gamble, by face, lead and dice left. */

import "./gamble-chart.css";
import { useState } from "preact/hooks";
import type { Face } from "../api/types";
import { FACE_NAMES } from "../highdice/faceWords";
import { FaceDie } from "../pieces/Die";
import { ALL_FACES } from "../pieces/faces";
import { number, percent, t, tc, tn } from "../shell/language";
import { Choice, Toggle } from "../ui/Choice";
import figures from "./highdice.json";

const { leads, dice, edges, last } = figures.chart;
/** An edge is in thousandths. One smaller than this hardly matters, as for the coach. */
const CLOSE = 5;
const LABEL_EVERY = 5;
const MARKS = { gamble: tc("one letter that stands for Gamble", "G"), keep: "", close: "·" };
const MEANINGS = { gamble: t("Gamble"), keep: t("Keep"), close: t("Hardly matters") };
const KINDS = ["gamble", "keep", "close"] as const;

const kindOf = (edge: number) => (edge >= CLOSE ? "gamble" : edge <= -CLOSE ? "keep" : "close");

function leadText(lead: number): string {
  if (lead === 0) return t("Equal scores");
  return lead < 0
    ? tn("{count} point behind", "{count} points behind", -lead)
    : tn("{count} point ahead", "{count} points ahead", lead);
}

function edgeText(edge: number): string {
  const amount = percent(Math.abs(edge) / 1000, 1);
  const kind = kindOf(edge);
  if (kind === "close") return MEANINGS.close;
  return kind === "gamble"
    ? t("Gambling is better by {amount}", { amount })
    : t("Keeping is better by {amount}", { amount });
}

export function GambleChart() {
  const [face, setFace] = useState<Face>("build");
  const [heart, setHeart] = useState(false);
  const guarded = face === "skull" && heart;
  const rows = edges[guarded ? "guarded" : face];

  return (
    <figure class="gamble-chart">
      <Choice
        label={t("The die that fell: {face}", { face: FACE_NAMES[face] })}
        options={ALL_FACES.map((each) => [each, <FaceDie key={each} face={each} size="1.7rem" />])}
        value={face}
        onChange={setFace}
      />
      <div class="gamble-grid">
        <p class="gamble-axis" aria-hidden="true">
          <span>{t("points behind")}</span>
          <span>{tc("the scores are", "equal")}</span>
          <span>{t("points ahead")}</span>
        </p>
        <table aria-label={t("Keep or gamble: {face}", { face: FACE_NAMES[face] })}>
          <thead>
            <tr>
              <th scope="col">{t("Dice left")}</th>
              {leads.map((lead) => (
                <th scope="col" key={lead}>
                  <span class="unseen">{leadText(lead)}</span>
                  {lead % LABEL_EVERY === 0 && (
                    <span aria-hidden="true">{number(Math.abs(lead))}</span>
                  )}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map((row, index) => (
              <tr key={dice[index]}>
                <th scope="row">{number(dice[index])}</th>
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
      {face === "skull" && (
        <Toggle label={t("You hold a heart")} value={heart} onChange={setHeart} />
      )}
      <figcaption>
        {t("The chart uses the scores before you keep or gamble, and the dice still on the area.")}{" "}
        {guarded
          ? t("Both lines end in a {last}, and nobody holds a plus.", { last })
          : t("Both lines end in a {last}, and nobody holds a plus or a heart.", { last })}
      </figcaption>
    </figure>
  );
}

function Cell({ edge, lead }: { edge: number; lead: number }) {
  const kind = kindOf(edge);

  return (
    <td data-kind={kind} title={[leadText(lead), edgeText(edge)].join("\n")}>
      <span aria-hidden="true">{MARKS[kind]}</span>
      <span class="unseen">{MEANINGS[kind]}</span>
    </td>
  );
}
