/** The High Dice half of the guide. Every figure comes from `python -m benchmarks.guide`. */

import { b } from "../help/tags";
import { FACE_NAMES } from "../highdice/faceWords";
import { FaceDie } from "../pieces/Die";
import { number, percent, rich, t, tn } from "../shell/language";
import { GambleChart } from "./GambleChart";
import { Habits } from "./Habits";
import figures from "./highdice.json";

const { habits, worth, chart } = figures;
const HABITS = [
  [t("Always gamble"), habits.always],
  [t("Never gamble"), habits.never],
  [t("Gamble skulls only"), habits.skulls],
  [t("The three rules above"), habits.rule],
] as const;

export default function HighDiceGuide() {
  const plus = worth.plus[0];
  const heart = worth.heart.find((row) => row.last === chart.last)?.by_dice[0] ?? plus;
  const margin = Math.max(...HABITS.map(([, habit]) => habit.margin));
  const bestHeart = Math.max(...worth.heart.flatMap((row) => row.by_dice.map((w) => w.points)));
  return (
    <>
      <section>
        <h2 id="when-to-gamble">{t("When to gamble")}</h2>
        <p class="verdict" data-holds="yes">
          {rich("<b>The choice matters,</b> and the answer is mostly to keep.", { b })}
        </p>
        <p>
          {tn(
            "A gamble costs you the turn, whatever you roll. Keep the die and you flick again. So even a build, worth {count} point, is usually better kept.",
            "A gamble costs you the turn, whatever you roll. Keep the die and you flick again. So even a build, worth {count} points, is usually better kept.",
            figures.points.build,
          )}
        </p>
        <ol class="thumb">
          <li>{t("Gamble a skull.")}</li>
          <li>{t("Keep everything else.")}</li>
          <li>
            {t("If keeping would end the game, forget both: keep if that wins, and gamble if not.")}
          </li>
        </ol>
        <Habits
          caption={t("Your chance to win against a player who always chooses best")}
          habits={HABITS}
        />
        <p>
          {t(
            "Choosing best every time would make it an even game, so the three rules get you nearly all the way. The chart shows the exceptions: most come when you are behind near the end.",
          )}
        </p>
        <GambleChart />
        <p>
          {t(
            "When one flick knocks off several dice, the first gamble already passes the turn. Any more cost you nothing but the face you give up. And keep a plus before the points that it should double.",
          )}
        </p>
      </section>

      <section>
        <h2 id="what-a-heart-and-a-plus-are-worth">{t("What a heart and a plus are worth")}</h2>
        <p class="verdict" data-holds="partly">
          {rich(
            "<b>Hearts help only a little.</b> One does stop a skull, but it is worth less than it looks.",
            { b },
          )}
        </p>
        <p>
          {t(
            "You never have to take a skull as it lies. You can gamble it, and it seldom comes up a skull again. So even the best heart below is worth only {points} of a point. Keep one all the same, because you also keep the turn.",
            { points: number(bestHeart, 1) },
          )}
        </p>
        <p>
          {tn(
            "A plus is the real prize. With equal scores and {count} die left, holding one makes your chance to win {plus}, and holding a heart makes it {heart}. Both are worth less near the end, when they may never be used.",
            "A plus is the real prize. With equal scores and {count} dice left, holding one makes your chance to win {plus}, and holding a heart makes it {heart}. Both are worth less near the end, when they may never be used.",
            worth.dice[0],
            { plus: percent(plus.chance), heart: percent(heart.chance) },
          )}
        </p>
        <table>
          <caption>{t("What each is worth, as a lead in points")}</caption>
          <thead>
            <tr>
              <th scope="col">{t("Dice left")}</th>
              {worth.dice.map((dice) => (
                <th scope="col" key={dice}>
                  {number(dice)}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            <Worth face="plus" label={FACE_NAMES.plus} values={worth.plus} />
            {worth.heart.map(({ last, by_dice }) => (
              <Worth
                key={last}
                face="heart"
                label={t("Guarding {points}", { points: last })}
                values={by_dice}
              />
            ))}
          </tbody>
        </table>
        <p class="aside">
          {t(
            "A heart guards the last entry of your line. All of these figures assume that {skill} of each player’s flicks knock one die off, and count a draw as half a win.",
            { skill: percent(figures.skill) },
          )}{" "}
          {tn(
            "Each habit was played for {count} game, which measures it to within {margin}.",
            "Each habit was played for {count} games, which measures it to within {margin}.",
            figures.games,
            { margin: percent(margin, 1) },
          )}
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
        <td key={worth.dice[index]}>{number(points, 1)}</td>
      ))}
    </tr>
  );
}
