/** One tested Knucklebones tip: the ruling, the figures, and a position where it fails. */

import type { ComponentChildren } from "preact";
import { percent } from "../coach/wording";
import { Diagram } from "./Diagram";

interface Agreement {
  /** How often a best column obeys the advice, and how often a column picked blindly would. */
  agrees: number;
  guess: number;
}

interface Example {
  position: string;
  die: number;
  chances: readonly (number | null)[];
  advised: number;
  best: number;
  why: string;
}

interface Props {
  title: string;
  holds: keyof typeof RULINGS;
  verdict: string;
  /** The tip as the rule that was measured. */
  tested: string;
  figures: { parts: { whole: Agreement }; cost: number; failure: Example };
  parts: readonly (readonly [string, Agreement])[];
  children: ComponentChildren;
}

const RULINGS = { partly: "Half true.", no: "Wrong." };

export const inHundred = (share: number) => Math.round(100 * share);

export function Tip({ title, holds, verdict, tested, figures, parts, children }: Props) {
  return (
    <section>
      <h2>{title}</h2>
      <p class="verdict" data-holds={holds}>
        <b>{RULINGS[holds]}</b> {verdict}
      </p>
      <p>{children}</p>
      <p class="aside">What we tested: {tested}</p>
      <dl class="figures">
        <div>
          <dt>Perfect play agrees</dt>
          <dd>{percent(figures.parts.whole.agrees)}</dd>
        </div>
        <div>
          <dt>Wins lost in 100 games by always obeying</dt>
          <dd>{inHundred(figures.cost)}</dd>
        </div>
      </dl>
      <table>
        <caption>How often it is the best move</caption>
        <thead>
          <tr>
            <th scope="col">Move</th>
            <th scope="col">Best</th>
            <th scope="col">By pure chance</th>
          </tr>
        </thead>
        <tbody>
          {parts.map(([move, { agrees, guess }]) => (
            <tr key={move}>
              <th scope="row">{move}</th>
              <td>{percent(agrees)}</td>
              <td>{percent(guess)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <Failure example={figures.failure} adviser="Here the tip fails. It points to" />
    </section>
  );
}

export function Failure({ example, adviser }: { example: Example; adviser: string }) {
  const { position, die, chances, advised, best, why } = example;
  const like = (column: number) => [0, 1, 2].filter((other) => chances[other] === chances[column]);
  return (
    <Diagram
      position={position}
      die={die}
      chances={chances}
      good={like(best)}
      bad={like(advised)}
      caption={`${adviser} column ${"ABC"[advised]}. ${why}`}
    />
  );
}
