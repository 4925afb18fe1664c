/** `/guide/GAME`: the strategy guide. The texts are in `guide/`. */

import "./guide.css";
import type { ComponentType } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { GAME_TITLES, GAMES, type GameName, isGame } from "../../api/types";
import { useLoaded } from "../../shell/loading";
import { hasReturned, useRemembered } from "../../shell/place";
import type { ScreenProps } from "../../shell/router";
import { Button } from "../../ui/Button";
import { Mishap, Page } from "../../ui/Page";

const TEXTS = import.meta.glob<{ default: ComponentType }>("../../guide/*Guide.tsx");

export default function Guide({ path: [game = "knucklebones"] }: ScreenProps) {
  if (!isGame(game)) return <Mishap title="There is no such guide" />;
  return (
    <Page title="Strategy guide" layout="wide" class="guide">
      <nav class="guide-games" aria-label="Games">
        {GAMES.map(([name, title]) => (
          <a key={name} href={`/guide/${name}`} aria-current={name === game ? "page" : undefined}>
            {title}
          </a>
        ))}
      </nav>
      <Text key={game} game={game} />
    </Page>
  );
}

function Text({ game }: { game: GameName }) {
  const file = `../../guide/${GAME_TITLES[game].replace(" ", "")}Guide.tsx`;
  const { value, error } = useLoaded(async () => TEXTS[file]());
  const article = useRef<HTMLElement>(null);
  const [headings, setHeadings] = useState<HTMLElement[]>([]);
  const [listed, setListed] = useRemembered("contents", matchMedia("(width >= 60rem)").matches);
  useLayoutEffect(() => {
    const found = [...(article.current?.querySelectorAll("h2") ?? [])];
    for (const heading of found) heading.id ||= slug(heading.textContent ?? "");
    setHeadings(found);
  }, [value]);
  useLayoutEffect(() => {
    if (!hasReturned()) headings.find(({ id }) => `#${id}` === location.hash)?.scrollIntoView();
  }, [headings]);
  if (error) return <p class="error">The guide could not be loaded.</p>;
  if (!value) return null;
  return (
    <>
      <nav class="guide-contents" aria-label="Contents">
        <details open={listed} onToggle={(event) => setListed(event.currentTarget.open)}>
          <summary>Contents</summary>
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
            Put it to use
          </Button>
          <Button href={`/tutorial/${game}`}>Learn the rules by playing</Button>
        </div>
      </article>
    </>
  );
}

function slug(heading: string): string {
  return (heading.toLowerCase().match(/[a-z0-9]+/g) ?? []).join("-");
}
