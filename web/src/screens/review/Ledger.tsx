/** Each player's luck and what their mistakes cost, and how these add up to the result. */

import "./ledger.css";
import { FAULTS, forPlayer, signed } from "../../coach/wording";
import { paint } from "../../shell/colours";
import { counted } from "../../table/wording";
import type { Review, Stepped } from "./game";
import { roundToTotal, wholePercent } from "./rounding";

export function Ledger({ game: { review, near }, colours }: Omit<Stepped, "at">) {
  const order = [near, 1 - near];
  const rows = [
    { name: "Luck", values: review.luck },
    { name: "Mistakes", values: review.lost.map((lost) => -lost), detail: faults },
    ...(review.game === "highdice" ? [{ name: "Flicks", values: review.flicks }] : []),
  ];
  const largest = Math.max(0.25, ...rows.flatMap(({ values }) => values.map(Math.abs)));
  const [start, end] = [review.start, review.result].map((chance) =>
    wholePercent(forPlayer(near, chance)),
  );
  // Every figure as it counts for the near player: what was given up, then two for each row.
  const [givenUp, ...points] = roundToTotal(
    [
      near ? -review.unplayed : review.unplayed,
      ...rows.flatMap(({ values }) => [values[near], -values[1 - near]]),
    ].map((change) => 100 * change),
    end - start,
  );
  const cell = (row: number, player: number) =>
    player === near ? points[2 * row] : -points[2 * row + 1];
  const edge = (row: number) => signed((cell(row, near) - cell(row, 1 - near)) / 100);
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
          {rows.map(({ name, values, detail }, row) => (
            <tr key={name}>
              <th scope="row">{name}</th>
              {order.map((player) => (
                <td key={player} style={paint(colours[player])}>
                  <b>{signed(cell(row, player) / 100)}</b>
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
        are how much of it their choices gave away. Both add up every swing, so they can pass 100%.
        {review.game === "highdice" && " Flicks are what hits and misses did, and are not judged."}
      </p>
      <p class="ledger-title">
        All told, for <bdi>{review.players[near]}</bdi> against{" "}
        <bdi>{review.players[1 - near]}</bdi>:
      </p>
      <dl class="ledger-sum">
        <Term name="Start" value={`${start}%`} />
        {rows.map(({ name }, row) => (
          <Term key={name} name={name} value={edge(row)} />
        ))}
        {review.forfeit && <Term name="Given up" value={signed(givenUp / 100)} />}
        <Term
          name={review.over ? "End" : "Now"}
          value={review.over && review.winner === null ? "Draw, 50%" : `${end}%`}
        />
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
