/** The level with its margin, on a rule that also shows where each rival stands. */

import { host } from "../../api/host";
import type { GameName } from "../../api/types";
import { Portrait } from "../../rivals/Portrait";
import { number, rich, t, tn } from "../../shell/language";
import { useLoaded } from "../../shell/loading";
import { type Estimate, levelOf, nearest } from "../../skill/estimate";
import RIVAL_LOSSES from "../../skill/rivals.json";

/** Portraits nearer than this on the rule would cover each other. */
const LEAST_GAP = 7;

export function Level({ game, found }: { game: GameName; found: Estimate }) {
  const { level, low, high, games } = found;
  const like = game === "knucklebones" ? nearest(level, RIVAL_LOSSES) : undefined;
  const rival = useLoaded(() => host.games()).value?.rivals.find(({ id }) => id === like);
  return (
    <section class="skill-level panel stack">
      <h2>{game === "knucklebones" ? t("Your level") : t("Your level at keep or gamble")}</h2>
      <div class="skill-figure">
        <b>{number(Math.round(level))}</b>
        <p>
          {t("Very likely between {low} and {high}.", {
            low: number(Math.floor(low)),
            high: number(Math.ceil(high)),
          })}{" "}
          <span class="hint">
            {tn("It rests on {count} game.", "It rests on your last {count} games.", games)}
          </span>
        </p>
      </div>
      <div class="skill-rule" data-rivals={like && ""} aria-hidden="true">
        {like &&
          spacedOut(like).map(([id, loss]) => (
            <span
              key={id}
              class="skill-rival"
              data-like={id === like || undefined}
              style={{ left: `${levelOf(loss)}%` }}
            >
              <Portrait id={id} />
            </span>
          ))}
        <span class="skill-margin" style={{ left: `${low}%`, right: `${100 - high}%` }} />
        <span class="skill-mark" style={{ left: `${level}%` }} />
        <span class="skill-ends">
          <span>{number(0)}</span>
          <span>{number(100)}</span>
        </span>
      </div>
      {rival && (
        <p class="skill-like">
          <Portrait id={rival.id} mood="glad" />
          <span>
            {rich("You play about as well as {name}.", {
              name: <a href="/rivals">{rival.name}</a>,
            })}
          </span>
        </p>
      )}
      {game === "highdice" && (
        <p class="hint">
          {t(
            "This covers which dice you keep or gamble, and in what order. It leaves out your flicks, which are most of High Dice, so it names no rival.",
          )}
        </p>
      )}
    </section>
  );
}

/** The rivals that fit on the rule, with their losses. `like` is always among them. */
function spacedOut(like: keyof typeof RIVAL_LOSSES): [string, number][] {
  const shown: [string, number][] = [[like, RIVAL_LOSSES[like]]];
  for (const [id, loss] of Object.entries(RIVAL_LOSSES)) {
    const clear = shown.every(([, other]) => Math.abs(levelOf(loss) - levelOf(other)) >= LEAST_GAP);
    if (clear) shown.push([id, loss]);
  }
  return shown;
}
