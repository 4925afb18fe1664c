/** Each player's luck and what their mistakes cost, and how these add up to the result. */

import "./ledger.css";
import { forPlayer, percent, signed } from "../../coach/wording";
import { paint } from "../../shell/colours";
import { mark, rich, t, tc, tn } from "../../shell/language";
import { shownName, YOU } from "../../table/wording";
import type { Review, Stepped } from "./game";
import { roundToTotal, wholePercent } from "./rounding";

export function Ledger({ game: { review, near }, colours }: Omit<Stepped, "at">) {
  const order = [near, 1 - near];
  const rows = [
    { name: t("Luck"), values: review.luck },
    { name: t("Mistakes"), values: review.lost.map((lost) => -lost), detail: faults },
    ...(review.game === "highdice" ? [{ name: t("Flicks"), values: review.flicks }] : []),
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
  const title =
    review.players[near] === YOU
      ? mark("In total, for you against {opponent}:")
      : mark("In total, for {name} against {opponent}:");
  return (
    <section class="ledger panel stack">
      <h2>{t("The dice, or the play?")}</h2>
      <table>
        <thead>
          <tr>
            <td />
            {order.map((player) => (
              <th key={player} scope="col" style={paint(colours[player])}>
                <bdi>{shownName(review.players[player])}</bdi>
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
        {t(
          "Luck is how much the dice added to a player’s chance to win, beyond average rolls. Mistakes are how much of it their choices gave away. Both add up every swing, so they can pass 100%.",
        )}{" "}
        {review.game === "highdice" &&
          t("Flicks are what hits and misses did, by aim and by tremor.")}
      </p>
      <p class="ledger-title">
        {rich(title, {
          name: <bdi>{review.players[near]}</bdi>,
          opponent: <bdi>{shownName(review.players[1 - near])}</bdi>,
        })}
      </p>
      <dl class="ledger-sum">
        <Term
          name={tc("chance to win at the start of the game", "Start")}
          value={percent(start / 100)}
        />
        {rows.map(({ name }, row) => (
          <Term key={name} name={name} value={edge(row)} />
        ))}
        {review.forfeit && <Term name={t("Given up")} value={signed(givenUp / 100)} />}
        <Term
          name={review.over ? tc("chance to win at the end of the game", "End") : t("Now")}
          value={
            review.over && review.winner === null
              ? t("Draw, {chance}", { chance: percent(0.5) })
              : percent(end / 100)
          }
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

/** Each grade of mistake, the worst first, and how to count it. */
const FAULT_COUNTS = [
  ["blunder", (count: number) => tn("{count} blunder", "{count} blunders", count)],
  ["mistake", (count: number) => tn("{count} mistake", "{count} mistakes", count)],
  ["inaccuracy", (count: number) => tn("{count} slip", "{count} slips", count)],
] as const;

function faults({ moves }: Review, player: number) {
  const counts = FAULT_COUNTS.flatMap(([grade, text]) => {
    const count = moves.filter((move) => move.player === player && move.grade === grade).length;
    return count ? (
      <span key={grade} class="ledger-count">
        {text(count)}
      </span>
    ) : (
      []
    );
  });
  return counts.length ? counts : t("no real mistakes");
}
