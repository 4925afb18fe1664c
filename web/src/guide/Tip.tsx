/** One tested Knucklebones tip: the ruling, the figures, and a position where it fails. */

import type { ComponentChildren } from "preact";
import { percent } from "../coach/wording";
import { number, t, tc } from "../shell/language";
import { type Example, Failure } from "./Failure";

interface Agreement {
  /** How often a best column obeys the advice, and how often a column picked blindly would. */
  agrees: number;
  guess: number;
}

interface Props {
  /** The anchor of its heading, the same in every language. */
  id: string;
  title: string;
  holds: keyof typeof RULINGS;
  verdict: string;
  /** The tip as the rule that was measured. */
  tested: string;
  figures: { parts: { whole: Agreement }; cost: number; failure: Example };
  parts: readonly (readonly [string, Agreement])[];
  children: ComponentChildren;
}

const RULINGS = { partly: t("Half true."), no: t("Wrong.") };

export const inHundred = (share: number) => number(Math.round(100 * share));

export function Tip({ id, title, holds, verdict, tested, figures, parts, children }: Props) {
  return (
    <section>
      <h2 id={id}>{title}</h2>
      <p class="verdict" data-holds={holds}>
        <b>{RULINGS[holds]}</b> {verdict}
      </p>
      <p>{children}</p>
      <p class="aside">{tested}</p>
      <dl class="figures">
        <div>
          <dt>{t("Perfect play agrees")}</dt>
          <dd>{percent(figures.parts.whole.agrees)}</dd>
        </div>
        <div>
          <dt>{t("Wins lost in 100 games by always obeying")}</dt>
          <dd>{inHundred(figures.cost)}</dd>
        </div>
      </dl>
      <table>
        <caption>{t("How often it is the best move")}</caption>
        <thead>
          <tr>
            <th scope="col">{tc("column heading: a kind of move", "Move")}</th>
            <th scope="col">{tc("how often a move is the best one", "Best")}</th>
            <th scope="col">{t("By pure chance")}</th>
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
      <Failure example={figures.failure} />
    </section>
  );
}
