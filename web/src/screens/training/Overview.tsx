import { useEffect, useMemo, useState } from "preact/hooks";
import { THEMES } from "../../puzzles/pool";
import { useReviews } from "../../reviews/background";
import { keptOf } from "../../reviews/readers";
import { number, t, tc, tn } from "../../shell/language";
import { savedGames } from "../../table/saved";
import { daysUntil, loadDeck } from "../../training/deck";
import { loadLevels, standingIn } from "../../training/levels";
import reader from "../../training/reader";
import type { Deck } from "../../training/shapes";
import { Button } from "../../ui/Button";
import { Page } from "../../ui/Page";
import { ABOUT, Level } from "./themes";

const TICK_MS = 20_000;

export function Overview() {
  const levels = loadLevels();
  return (
    <Page title={t("Training")} class="training stack">
      <Mistakes />
      <section class="panel stack">
        <h2>{t("Puzzles by theme")}</h2>
        <div class="training-themes">
          {THEMES.map((theme) => (
            <a key={theme} class="training-theme" href={`/training/${theme}`}>
              <span class="training-dice felt" aria-hidden="true">
                {ABOUT[theme].dice}
              </span>
              <b>{ABOUT[theme].title}</b>
              <span class="training-line">{ABOUT[theme].line}</span>
              <Level standing={standingIn(levels, theme)} />
            </a>
          ))}
        </div>
        <p class="hint">{t("They get harder as you solve them.")}</p>
      </section>
      <p class="hint">
        <a href="/skill">{t("See how your skill has changed")}</a>
      </p>
    </Page>
  );
}

function Mistakes() {
  const games = useMemo(savedGames, []);
  const { stalled } = useReviews(reader, games);
  const [, redraw] = useState({});
  useEffect(() => {
    const timer = setInterval(() => redraw({}), TICK_MS);
    return () => clearInterval(timer);
  }, []);
  const now = Date.now() / 1000;
  const deck = loadDeck();
  const due = deck.cards.filter((card) => card.due <= now).length;
  const unread = games.filter((game) => keptOf(reader, game) === undefined).length;
  const empty = !deck.cards.length && !deck.learned.length;
  return (
    <section class="training-mistakes panel stack">
      <h2>{t("Your mistakes")}</h2>
      {empty ? (
        <p>
          {t(
            "Finish a game, and the moves that you could have played better wait here as puzzles. Each comes back until you know it.",
          )}
        </p>
      ) : (
        <Counts deck={deck} />
      )}
      {due > 0 ? (
        <Button kind="primary" icon="again" href="/training/mistakes">
          {tn("Try {count} mistake again", "Try {count} mistakes again", due)}
        </Button>
      ) : deck.cards.length ? (
        <p>{nextReturn(deck, now)}</p>
      ) : (
        (!unread || stalled) && (
          <Button kind="primary" icon="play" href="/">
            {t("Play a game")}
          </Button>
        )
      )}
      {unread > 0 && (
        <p class="hint">
          {stalled
            ? tn(
                "{count} game cannot be looked at just now.",
                "{count} games cannot be looked at just now.",
                unread,
              )
            : tn("Still looking at {count} game…", "Still looking at {count} games…", unread)}
        </p>
      )}
    </section>
  );
}

function Counts({ deck: { cards, learned } }: { deck: Deck }) {
  const tried = cards.filter(({ tries }) => tries > 0).length;
  const counts = [
    [tc("mistakes not yet tried again", "New"), cards.length - tried],
    [tc("mistakes that still come back", "Learning"), tried],
    [tc("mistakes that no longer come back", "Learned"), learned.length],
  ] as const;
  return (
    <p class="training-counts">
      {counts.map(([name, count]) => (
        <span key={name}>
          <b>{number(count)}</b> {name}{" "}
        </span>
      ))}
    </p>
  );
}

/** For a deck that has cards, of which none is due. */
export function nextReturn({ cards }: Deck, now: number): string {
  const due = Math.min(...cards.map((card) => card.due));
  const days = daysUntil(due, now);
  if (!days || due - now < 3600) return t("That’s all for now. The next comes back shortly.");
  if (days === 1) return t("That’s all for today. The next comes back tomorrow.");
  return tn(
    "That’s all for today. The next comes back in {count} day.",
    "That’s all for today. The next comes back in {count} days.",
    days,
  );
}
