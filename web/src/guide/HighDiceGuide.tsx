/** The High Dice half of the guide. Every figure comes from `python -m benchmarks.guide`. */

import { percent } from "../coach/wording";
import { FaceDie } from "../pieces/Die";
import { GambleChart } from "./GambleChart";
import { Habits } from "./Habits";
import figures from "./highdice.json";

const { habits, worth, chart } = figures;
const HABITS = [
  ["Always gamble", habits.always],
  ["Never gamble", habits.never],
  ["Gamble skulls only", habits.skulls],
  ["The three rules above", habits.rule],
] as const;

const precisely = (share: number) => `${(100 * share).toFixed(1)}%`;

export default function HighDiceGuide() {
  const plus = worth.plus[0];
  const heart = worth.heart.find((row) => row.last === chart.last)?.by_dice[0] ?? plus;
  const bestHeart = Math.max(...worth.heart.flatMap((row) => row.by_dice.map((w) => w.points)));
  return (
    <>
      <section>
        <h2>When to gamble</h2>
        <p class="verdict" data-holds="yes">
          <b>Choosing pays,</b> and the answer is mostly to keep.
        </p>
        <p>
          A gamble costs you the turn, whatever you roll. Keep the die and you flick again. So even
          a build, worth {figures.points.build} point, is usually better kept.
        </p>
        <ol class="thumb">
          <li>Gamble a skull.</li>
          <li>Keep everything else.</li>
          <li>If keeping would end the game, forget both: keep if that wins, and gamble if not.</li>
        </ol>
        <Habits against="a player who always chooses best" habits={HABITS} />
        <p>
          Choosing best every time would make it an even game, so the three rules get you nearly all
          the way. The chart shows the exceptions: most come when you are behind near the end.
        </p>
        <GambleChart />
        <p>
          When one flick knocks off several dice, the first gamble already passes the turn. Any more
          cost you nothing but the face you give up. And settle a plus before the points that it
          should double.
        </p>
      </section>

      <section>
        <h2>What a heart and a plus are worth</h2>
        <p class="verdict" data-holds="partly">
          <b>Hearts help only a little.</b> One does stop a skull, but it is worth less than it
          looks.
        </p>
        <p>
          You never have to take a skull as it lies. You can gamble it, and it seldom comes up a
          skull again. So even the best heart below is worth only {bestHeart.toFixed(1)} of a point.
          Keep one all the same, because you also keep the turn.
        </p>
        <p>
          A plus is the real prize. With level scores and {worth.dice[0]} dice left, holding one
          makes your chance to win {percent(plus.chance)}, and holding a heart makes it{" "}
          {percent(heart.chance)}. Both fade near the end, when they may never be used.
        </p>
        <table>
          <caption>The lead, in points, that is just as good to have</caption>
          <thead>
            <tr>
              <th scope="col">Dice left</th>
              {worth.dice.map((dice) => (
                <th scope="col" key={dice}>
                  {dice}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            <Worth face="plus" label="Plus" values={worth.plus} />
            {worth.heart.map(({ last, by_dice }) => (
              <Worth key={last} face="heart" label={`Guarding ${last}`} values={by_dice} />
            ))}
          </tbody>
        </table>
        <p class="aside">
          A heart guards the last entry of your line. All of these figures suppose that{" "}
          {percent(figures.skill)} of each player’s flicks knock one die off, and count a draw as
          half a win. Each habit was played for {figures.games.toLocaleString("en")} games, which
          measures it to within {precisely(Math.max(...HABITS.map(([, habit]) => habit.margin)))}.
        </p>
      </section>
    </>
  );
}

function Worth(props: { face: "plus" | "heart"; label: string; values: { points: number }[] }) {
  return (
    <tr>
      <th scope="row">
        <span class="gamble-face">
          <FaceDie face={props.face} size="1.4rem" decorative={props.face === "plus"} />
          {props.label}
        </span>
      </th>
      {props.values.map(({ points }, index) => (
        <td key={worth.dice[index]}>{points.toFixed(1)}</td>
      ))}
    </tr>
  );
}
