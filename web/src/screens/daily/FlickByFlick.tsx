/** What each flick of a finished challenge did, and what each choice was worth. */

import { host } from "../../api/host";
import type { EventOf, Update, View } from "../../api/types";
import { newsOf } from "../../highdice/words";
import { number, t } from "../../shell/language";
import { useLoaded } from "../../shell/loading";
import { seating } from "../../table/saved";

/** Keeping beside gambling, from the outcomes that the table offered `before` the choice. */
function worth({ die }: EventOf<"settled">, { highdice }: View): string | undefined {
  const kept = highdice?.fallen.find(({ id }) => id === die)?.keep;
  if (!kept || !highdice) return undefined;
  const sum = highdice.gamble.reduce((sum, { points }) => sum + points, 0);
  const signed = (points: number) =>
    number(points, { maximumFractionDigits: 1, signDisplay: "exceptZero" });
  const values = { keep: signed(kept.points), gamble: signed(sum / highdice.gamble.length) };
  return kept.effect === "held"
    ? t("Keeping held it for later. A gamble was worth {gamble} on average.", values)
    : t("Keeping was worth {keep}, and a gamble {gamble} on average.", values);
}

function byFlick(updates: Update[]) {
  const flicks: { news: string | null; worth?: string }[][] = [];
  updates.forEach((update, place) => {
    const { event } = update;
    if (event.type === "flicked") flicks.push([{ news: newsOf(update) }]);
    if (event.type === "settled")
      flicks.at(-1)?.push({ news: newsOf(update), worth: worth(event, updates[place - 1].view) });
  });
  return flicks;
}

/** Nothing is shown where the table is no longer kept: the result stands without it. */
export function FlickByFlick({ id }: { id: string }) {
  const { value: flicks } = useLoaded(
    async () => (seating(id).tokens[0] ? byFlick(await host.events(id, 0)) : []),
    id,
  );
  if (!flicks?.length) return null;
  return (
    <section class="daily-story panel stack">
      <h3>{t("Flick by flick")}</h3>
      <ol class="stack">
        {flicks.map((lines, flick) => (
          <li key={flick}>
            {lines.map(({ news, worth }, line) => (
              <p key={line}>
                {news} {worth && <span class="hint">{worth}</span>}
              </p>
            ))}
          </li>
        ))}
      </ol>
      {flicks.flat().some(({ worth }) => worth) && (
        <p class="hint">
          {t(
            "An average counts the points won or lost at once, and no plus or heart that is held for later.",
          )}
        </p>
      )}
    </section>
  );
}
