/** `/guide/GAME`: the strategy guide. The texts are in `guide/`. */

import "./guide.css";
import type { ComponentType } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { type GameName, isGame } from "../../api/types";
import { t } from "../../shell/language";
import { useLoaded } from "../../shell/loading";
import { hasReturned, useRemembered } from "../../shell/place";
import { address, type ScreenProps } from "../../shell/router";
import { Button } from "../../ui/Button";
import { GameSwitch } from "../../ui/GameSwitch";
import { Mishap, Page } from "../../ui/Page";

const TEXTS: Record<GameName, () => Promise<{ default: ComponentType }>> = {
  knucklebones: () => import("../../guide/KnucklebonesGuide"),
  highdice: () => import("../../guide/HighDiceGuide"),
};

export default function Guide({ path: [game = "knucklebones"] }: ScreenProps) {
  if (!isGame(game)) return <Mishap title={t("There is no such guide")} />;
  return (
    <Page title={t("Strategy guide")} layout="wide" class="guide">
      <GameSwitch screen="guide" game={game} />
      <Text key={game} game={game} />
    </Page>
  );
}

function Text({ game }: { game: GameName }) {
  const { value, error } = useLoaded(TEXTS[game]);
  const article = useRef<HTMLElement>(null);
  const [headings, setHeadings] = useState<HTMLElement[]>([]);
  const [listed, setListed] = useRemembered("contents", matchMedia("(width >= 60rem)").matches);
  useLayoutEffect(() => {
    setHeadings([...(article.current?.querySelectorAll("h2") ?? [])]);
  }, [value]);
  useLayoutEffect(() => {
    if (!hasReturned())
      headings.find(({ id }) => `#${id}` === address.value.hash)?.scrollIntoView();
  }, [headings]);
  if (error) return <p class="error">{t("The guide could not be loaded.")}</p>;
  if (!value) return null;
  return (
    <>
      <nav class="guide-contents" aria-label={t("Contents")}>
        <details open={listed} onToggle={(event) => setListed(event.currentTarget.open)}>
          <summary>{t("Contents")}</summary>
          <ul>
            {headings.map(({ id, textContent }) => (
              <li key={id}>
                <a href={`#${id}`}>{textContent}</a>
              </li>
            ))}
          </ul>
        </details>
      </nav>
      <article ref={article} class="guide-text">
        <value.default />
        <div class="row">
          <Button kind="primary" icon="play" href="/">
            {t("Put it to use")}
          </Button>
          <Button href={`/tutorial/${game}`}>{t("Learn the rules by playing")}</Button>
        </div>
      </article>
    </>
  );
}
