/** The Knucklebones half of the guide. Every figure comes from `python -m benchmarks.guide`. */

import { percent } from "../coach/wording";
import { b } from "../help/tags";
import { rich, t, tn } from "../shell/language";
import { Failure } from "./Failure";
import { Habits } from "./Habits";
import figures from "./knucklebones.json";
import { inHundred, Tip } from "./Tip";

const { luck, tips, thumbs, high } = figures;
const HIGH = { from: high, to: 6 };
const LOW = { from: 1, to: high - 1 };

const WAYS = [
  [t("Only stack matching dice"), thumbs.stack],
  [t("The game’s own tips, below"), thumbs.tips],
  [t("Hit only"), thumbs.hit],
  [t("Take the most points each turn"), thumbs.points],
  [t("Hit and spread"), thumbs.hitSpread],
  [t("Hit, spread, match"), thumbs.hitSpreadMatch],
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
      <h2 id="hit-spread-match">{t("Hit, spread, match")}</h2>
      <p>{t("If you remember only one thing, make it these three words, in this order.")}</p>
      <ol class="thumb">
        <li>
          {rich("<b>Hit.</b> If your die can destroy anything, destroy as many dice as you can.", {
            b,
          })}
        </li>
        <li>
          {rich(
            "<b>Spread.</b> If not, play in your emptiest column. A column with room can still hit.",
            { b },
          )}
        </li>
        <li>
          {rich(
            "<b>Match.</b> If that leaves a choice, go where you already have the same number.",
            { b },
          )}
        </li>
      </ol>
      <p>
        {t(
          "They need no sums, and they score {score} against Master, our strongest bot. Even perfect play would only make that an even game.",
          { score: percent(thumbs.hitSpreadMatch.score) },
        )}
      </p>
      <Habits caption={t("Your chance to win against Master")} habits={WAYS} />
      <p>
        {t(
          "The rules do not look at the score. When either board is nearly full, stop and count: who wins if the game ends next turn?",
        )}
      </p>
      <Failure example={figures.thumbFailure} />
      <p>
        {t("Knucklebones comes with six tips of its own. We tested each one, and not all hold up.")}
      </p>
    </section>
  );
}

function Luck() {
  return (
    <section>
      <h2 id="tip-1-luck-decides-a-lot">{t("Tip 1: luck decides a lot")}</h2>
      <p class="verdict" data-holds="yes">
        {rich("<b>True.</b> Even the best play loses often. But your choices count too.", { b })}
      </p>
      <p>
        {t(
          "Someone who drops every die anywhere still beats Master in {upsets} of their games, so never judge your play by one result. Going first is worth little: it makes your chance to win {chance}.",
          { upsets: percent(luck.upsets), chance: percent(luck.first) },
        )}
      </p>
      <dl class="figures">
        <div>
          <dt>{t("Choices that hardly matter")}</dt>
          <dd>{percent(luck.smallShare)}</dd>
        </div>
        <div>
          <dt>{t("Wins lost in 100 games by leaving it all to luck")}</dt>
          <dd>{inHundred(luck.cost)}</dd>
        </div>
      </dl>
      <p>
        {tn(
          "About {count} time a game, the wrong column would take more than {loss} off your chance to win. It can happen even with a {die}.",
          "About {count} times a game, the wrong column would take more than {loss} off your chance to win. It can happen even with a {die}.",
          Math.round(luck.bigChoices),
          { loss: percent(luck.big), die: luck.failure.die },
        )}
      </p>
      <Failure example={luck.failure} />
    </section>
  );
}

function Combos() {
  const { parts } = tips.combos;
  return (
    <Tip
      id="tip-2-combos-beat-face-value"
      title={t("Tip 2: combos beat face value")}
      holds="partly"
      verdict={t("The sums are right, but a combo is not always worth making.")}
      tested={t("What we tested: whenever your die matches one of yours, put them together.")}
      figures={tips.combos}
      parts={[
        [t("Make a pair, leaving room in the column"), parts.second],
        [t("Make a combo with the column’s last place"), parts.last],
        [t("Make a combo when you could destroy instead"), parts.notDestroying],
      ]}
    >
      {t(
        "Two 2s do outscore a 6. But one die from your opponent destroys a whole combo, and a column that you have filled can no longer hit back. A pair that leaves room is the best kind.",
      )}
    </Tip>
  );
}

function Destroying() {
  const { parts } = tips.destroying;
  return (
    <Tip
      id="tip-3-leave-single-dice-alone"
      title={t("Tip 3: leave single dice alone")}
      holds="no"
      verdict={t("Destroy doubles and triples, yes, but single dice too, above all high ones.")}
      tested={t(
        "What we tested: destroy any double or triple, except of 1s. Destroy nothing else.",
      )}
      figures={tips.destroying}
      parts={[
        [t("Destroy a double or triple"), parts.combos],
        [t("Spare a single high die ({from} to {to})", HIGH), parts.highSingles],
        [t("Spare a single low die ({from} to {to})", LOW), parts.lowSingles],
        [t("Spare a double or triple of 1s"), parts.ones],
      ]}
    >
      {t(
        "Your die scores wherever it lands, so the points that you destroy come free. And today’s single die is the start of their next combo.",
      )}
    </Tip>
  );
}

function Shelter() {
  const { parts } = tips.shelter;
  return (
    <Tip
      id="tip-4-build-opposite-a-crowded-column"
      title={t("Tip 4: build opposite a crowded column")}
      holds="partly"
      verdict={t("It helps with high dice. With low ones it is little better than a guess.")}
      tested={t(
        "What we tested: with nothing to destroy, play opposite a column that is full or has one place left.",
      )}
      figures={tips.shelter}
      parts={[
        [t("With a high die ({from} to {to})", HIGH), parts.high],
        [t("With a low die ({from} to {to})", LOW), parts.low],
      ]}
    >
      {t(
        "A full column cannot attack, so dice opposite it are safe. That shelter is wasted on a low die. And think twice before you fill your own column when their best dice stand opposite.",
      )}
    </Tip>
  );
}

function Reopening() {
  const { parts } = tips.reopening;
  return (
    <Tip
      id="tip-5-do-not-reopen-a-full-column"
      title={t("Tip 5: do not reopen a full column")}
      holds="no"
      verdict={t(
        "Building opposite a full column is fine, but if you can destroy there, you usually should.",
      )}
      tested={t(
        "What we tested: never destroy a die in a full column. With nothing to destroy, play opposite one.",
      )}
      figures={tips.reopening}
      parts={[
        [t("Build there, with nothing to destroy"), parts.build],
        [t("Spare a high die ({from} to {to}) to keep it full", HIGH), parts.high],
        [t("Spare a low die ({from} to {to}) to keep it full", LOW), parts.low],
      ]}
    >
      {t(
        "Destroying does give your opponent room to hit back, which matters when you have a big combo in that column. Most of the time, the points that they lose matter more.",
      )}
    </Tip>
  );
}

function Timing() {
  const { parts } = tips.timing;
  return (
    <Tip
      id="tip-6-combos-early-sabotage-late"
      title={t("Tip 6: combos early, sabotage late")}
      holds="partly"
      verdict={t("Sabotage late when you are behind. Early on, room matters more than combos.")}
      tested={tn(
        "What we tested: while neither board has more than {count} die, make any combo. Once either has {late}, destroy whatever you can.",
        "What we tested: while neither board has more than {count} dice, make any combo. Once either has {late}, destroy whatever you can.",
        figures.earlyDice,
        { late: figures.lateDice },
      )}
      figures={tips.timing}
      parts={[
        [t("Early, make a combo"), parts.early],
        [t("Late and behind, destroy"), parts.behind],
        [t("Late and not behind, destroy"), parts.ahead],
      ]}
    >
      {t(
        "Every die that you destroy makes their board take longer to fill. When you are behind, that buys you turns to catch up. When you are ahead, it may be better to let the game end.",
      )}
    </Tip>
  );
}

function Method() {
  const margin = Math.max(...WAYS.map(([, way]) => (way.high - way.low) / 2));
  return (
    <section>
      <h2 id="how-the-tips-were-tested">{t("How the tips were tested")}</h2>
      <p>
        {tn(
          "We turned each tip into a rule that a bot can follow, and compared it with Master, whose play is as good as perfect, over {count} game.",
          "We turned each tip into a rule that a bot can follow, and compared it with Master, whose play is as good as perfect, over {count} games.",
          figures.games,
        )}{" "}
        {t(
          "Only turns where the tip rules out a column are counted. To find its cost, a bot obeyed the tip and played its best in every other way.",
        )}
      </p>
      <p class="aside">
        {t(
          "A draw counts as half a win. A choice “hardly matters” when the worst column takes less than {loss} off your chance to win. The scores against Master are accurate to within {margin}.",
          { loss: percent(luck.small), margin: percent(margin) },
        )}
      </p>
    </section>
  );
}
