/** The Knucklebones half of the guide. Every figure comes from `python -m benchmarks.guide`. */

import { percent } from "../coach/wording";
import { Habits } from "./Habits";
import figures from "./knucklebones.json";
import { Failure, inHundred, Tip } from "./Tip";

const { luck, tips, thumbs, high } = figures;
const HIGH = `high die (${high} to 6)`;
const LOW = `low die (1 to ${high - 1})`;

const WAYS = [
  ["Only stack matching dice", thumbs.stack],
  ["The game’s own tips, below", thumbs.tips],
  ["Hit only", thumbs.hit],
  ["Take the most points each turn", thumbs.points],
  ["Hit and spread", thumbs.hitSpread],
  ["Hit, spread, match", thumbs.hitSpreadMatch],
] as const;

export default function KnucklebonesGuide() {
  return (
    <>
      <ThreeRules />
      <Luck />
      <Combos />
      <Destroying />
      <Shelter />
      <Reopening />
      <Timing />
      <Method />
    </>
  );
}

function ThreeRules() {
  return (
    <section>
      <h2>Hit, spread, match</h2>
      <p>If you remember only one thing, make it these three words, in this order.</p>
      <ol class="thumb">
        <li>
          <b>Hit.</b> If your die can destroy anything, destroy as many dice as you can.
        </li>
        <li>
          <b>Spread.</b> If not, play in your emptiest column. A column with room can still hit.
        </li>
        <li>
          <b>Match.</b> If that leaves a choice, go where you already have the same number.
        </li>
      </ol>
      <p>
        They need no sums, and they score {percent(thumbs.hitSpreadMatch.score)} against Master, our
        strongest bot. Even perfect play would only make that an even game.
      </p>
      <Habits against="Master" habits={WAYS} />
      <p>
        The rules do not look at the score. When either board is nearly full, stop and count: who
        wins if the game ends next turn?
      </p>
      <Failure example={figures.thumbFailure} adviser="Here the rules fail. They point to" />
      <p>Knucklebones comes with six tips of its own. We tested each one, and not all hold up.</p>
    </section>
  );
}

function Luck() {
  return (
    <section>
      <h2>Tip 1: luck decides a lot</h2>
      <p class="verdict" data-holds="yes">
        <b>True.</b> Even the best play loses often. But your choices count too.
      </p>
      <p>
        Someone who drops every die anywhere still beats Master in {percent(luck.upsets)} of their
        games, so never judge your play by one result. Going first is worth little: it makes your
        chance to win {percent(luck.first)}.
      </p>
      <dl class="figures">
        <div>
          <dt>Choices that hardly matter</dt>
          <dd>{percent(luck.smallShare)}</dd>
        </div>
        <div>
          <dt>Wins lost in 100 games by leaving it all to luck</dt>
          <dd>{inHundred(luck.cost)}</dd>
        </div>
      </dl>
      <p>
        About {Math.round(luck.bigChoices)} times a game, the wrong column would take more than{" "}
        {percent(luck.big)} off your chance to win. It can happen even with a {luck.failure.die}.
      </p>
      <Failure example={luck.failure} adviser="A careless player might pick" />
    </section>
  );
}

function Combos() {
  const { parts } = tips.combos;
  return (
    <Tip
      title="Tip 2: combos beat face value"
      holds="partly"
      verdict="The sums are right, but a combo is not always worth making."
      tested="Whenever your die matches one of yours, put them together."
      figures={tips.combos}
      parts={[
        ["Make a pair, leaving room in the column", parts.second],
        ["Make a combo with the column’s last place", parts.last],
        ["Make a combo when you could destroy instead", parts.notDestroying],
      ]}
    >
      Two 2s do outscore a 6. But one die from your opponent destroys a whole combo, and a column
      that you have filled can no longer hit back. A pair that leaves room is the best kind.
    </Tip>
  );
}

function Destroying() {
  const { parts } = tips.destroying;
  return (
    <Tip
      title="Tip 3: leave single dice alone"
      holds="no"
      verdict="Destroy doubles and triples, yes, but single dice too, above all high ones."
      tested="Destroy any double or triple, except of 1s. Destroy nothing else."
      figures={tips.destroying}
      parts={[
        ["Destroy a double or triple", parts.combos],
        [`Spare a single ${HIGH}`, parts.highSingles],
        [`Spare a single ${LOW}`, parts.lowSingles],
        ["Spare a double or triple of 1s", parts.ones],
      ]}
    >
      Your die scores wherever it lands, so the points that you destroy come free. And today’s
      single die is the start of their next combo.
    </Tip>
  );
}

function Shelter() {
  const { parts } = tips.shelter;
  return (
    <Tip
      title="Tip 4: build opposite a crowded column"
      holds="partly"
      verdict="It helps with high dice. With low ones it is little better than a guess."
      tested="With nothing to destroy, play opposite a column that is full or has one place left."
      figures={tips.shelter}
      parts={[
        [`With a ${HIGH}`, parts.high],
        [`With a ${LOW}`, parts.low],
      ]}
    >
      A full column cannot attack, so dice opposite it are safe. That shelter is wasted on a low
      die. And never fill your own column lightly when their best dice stand opposite.
    </Tip>
  );
}

function Reopening() {
  const { parts } = tips.reopening;
  return (
    <Tip
      title="Tip 5: do not reopen a full column"
      holds="no"
      verdict="Building opposite a full column is fine, but if you can destroy there, you usually should."
      tested="Never destroy a die in a full column. With nothing to destroy, play opposite one."
      figures={tips.reopening}
      parts={[
        ["Build there, with nothing to destroy", parts.build],
        [`Spare a ${HIGH} to keep it full`, parts.high],
        [`Spare a ${LOW} to keep it full`, parts.low],
      ]}
    >
      Destroying does give your opponent room to hit back, which matters when you have a big combo
      in that column. Most of the time, the points that they lose matter more.
    </Tip>
  );
}

function Timing() {
  const { parts } = tips.timing;
  return (
    <Tip
      title="Tip 6: combos early, sabotage late"
      holds="partly"
      verdict="Sabotage late when you are behind. Early on, room matters more than combos."
      tested={
        `While neither board has more than ${figures.earlyDice} dice, make any combo. ` +
        `Once either has ${figures.lateDice}, destroy whatever you can.`
      }
      figures={tips.timing}
      parts={[
        ["Early, make a combo", parts.early],
        ["Late and behind, destroy", parts.behind],
        ["Late and not behind, destroy", parts.ahead],
      ]}
    >
      Every die that you destroy makes their board slower to fill. When you are behind, that buys
      you turns to catch up. When you are ahead, it may be better to let the game end.
    </Tip>
  );
}

function Method() {
  const margin = Math.max(...WAYS.map(([, way]) => (way.high - way.low) / 2));
  return (
    <section>
      <h2>How the tips were tested</h2>
      <p>
        We turned each tip into a rule that a bot can follow, and compared it with Master, whose
        play is as good as perfect, over {figures.games.toLocaleString("en")} games. Only turns
        where the tip rules out a column are counted. To find its cost, a bot obeyed the tip and
        played its best in every other way.
      </p>
      <p class="aside">
        A draw counts as half a win. A choice “hardly matters” when the worst column takes less than{" "}
        {percent(luck.small)} off your chance to win. The scores against Master are good to within{" "}
        {percent(margin)}.
      </p>
    </section>
  );
}
