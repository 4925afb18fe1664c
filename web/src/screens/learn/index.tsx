/** The tutorials, and the tools for study. */

import "./learn.css";
import type { GameName } from "../../api/types";
import { GameDie } from "../../pieces/GameDie";
import { t } from "../../shell/language";
import { Icon, type IconName } from "../../ui/Icon";
import { Page } from "../../ui/Page";

const TUTORIALS: [game: GameName, name: string][] = [
  ["knucklebones", t("Knucklebones tutorial")],
  ["highdice", t("High Dice tutorial")],
];
const TOOLS: [href: string, icon: IconName, name: string, line: string][] = [
  ["/guide", "book", t("Strategy guide"), t("The usual tips, tested against perfect play.")],
  ["/practice", "target", t("Practice table"), t("Try a High Dice shot as often as you like.")],
  ["/analysis", "search", t("Analysis board"), t("See the best column in any position.")],
  ["/review", "chart", t("Review a record"), t("Paste a game, and see what decided it.")],
];

export default function Learn() {
  return (
    <Page title={t("Learn")}>
      <nav class="learn" aria-label={t("Learn")}>
        {TUTORIALS.map(([game, name]) => (
          <a key={game} class="learn-tutorial felt" href={`/tutorial/${game}`}>
            <GameDie game={game} />
            <span>
              <b>{name}</b> <span class="hint">{t("Learn the game by playing it.")}</span>
            </span>
          </a>
        ))}
        {TOOLS.map(([href, icon, name, line]) => (
          <a key={href} class="panel" href={href}>
            <Icon name={icon} />
            <span>
              <b>{name}</b> <span class="hint">{line}</span>
            </span>
          </a>
        ))}
      </nav>
    </Page>
  );
}
