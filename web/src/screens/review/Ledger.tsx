/** Each player's luck and what their mistakes cost, and how these add up to the result. */

import "./ledger.css";
import { FAULTS, forPlayer, percent, signed } from "../../coach/wording";
import { paint } from "../../shell/colours";
import { counted } from "../../table/wording";
import type { Review, Stepped } from "./game";

export function Ledger({ game: { review, near }, colours }: Omit<Stepped, "at">) {
  const order = [near, 1 - near];
  const rows = [
    { name: "Luck", values: review.luck },
    { name: "Mistakes", values: review.lost.map((lost) => -lost), detail: faults },
    ...(review.game === "highdice" ? [{ name: "Flicks", values: review.flicks }] : []),
  ];
  const largest = Math.max(0.25, ...rows.flatMap(({ values }) => values.map(Math.abs)));
  const edge = (values: number[]) => signed(values[near] - values[1 - near]);
  return (
    <section class="ledger panel stack">
      <h2>The dice, or the play?</h2>
      <table>
        <thead>
          <tr>
            <td />
            {order.map((player) => (
              <th key={player} scope="col" style={paint(colours[player])}>
                <bdi>{review.players[player]}</bdi>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ name, values, detail }) => (
            <tr key={name}>
              <th scope="row">{name}</th>
              {order.map((player) => (
                <td key={player} style={paint(colours[player])}>
                  <b>{signed(values[player])}</b>
                  <span class="ledger-bar" style={{ "--share": values[player] / largest }} />
                  {detail && <small>{detail(review, player)}</small>}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <p class="hint">
        Luck is how much the dice added to a player’s chance to win, beyond average rolls. Mistakes
        are how much of it their choices gave away.
        {review.game === "highdice" && " Flicks are what hits and misses did, and are not judged."}
      </p>
      <p class="ledger-title">
        All told, for <bdi>{review.players[near]}</bdi> against{" "}
        <bdi>{review.players[1 - near]}</bdi>:
      </p>
      <dl class="ledger-sum">
        <Term name="Start" value={percent(forPlayer(near, review.start))} />
        {rows.map(({ name, values }) => (
          <Term key={name} name={name} value={edge(values)} />
        ))}
        {review.forfeit && (
          <Term name="Given up" value={signed(near ? -review.unplayed : review.unplayed)} />
        )}
        <Term name={review.over ? "End" : "Now"} value={percent(forPlayer(near, review.result))} />
      </dl>
    </section>
  );
}

function Term({ name, value }: { name: string; value: string }) {
  return (
    <div>
      <dt>{name}</dt>
      <dd>{value}</dd>
    </div>
  );
}

function faults({ moves }: Review, player: number): string {
  const counts = Object.entries(FAULTS).flatMap(([grade, { name }]) => {
    const count = moves.filter((move) => move.player === player && move.grade === grade).length;
    return count ? counted(count, name.toLowerCase()).replace(" ", "\u00a0") : [];
  });
  return counts.reverse().join(", ") || "none of note";
}
