/** The tutorials, and the tools for study. */

import "./learn.css";
import { t } from "../../shell/language";
import { Icon, type IconName } from "../../ui/Icon";
import { Page } from "../../ui/Page";

const WAYS: [href: string, icon: IconName, name: string, line: string][] = [
  [
    "/tutorial/knucklebones",
    "lamp",
    t("Knucklebones tutorial"),
    t("Learn the game by playing it."),
  ],
  ["/tutorial/highdice", "lamp", t("High Dice tutorial"), t("Learn the game by playing it.")],
  ["/guide", "book", t("Strategy guide"), t("The usual tips, tested against perfect play.")],
  ["/practice", "target", t("Practice table"), t("Try a High Dice shot as often as you like.")],
  ["/analysis", "search", t("Analysis board"), t("See the best column in any position.")],
  ["/review", "chart", t("Review a record"), t("Paste a game, and see what decided it.")],
];

export default function Learn() {
  return (
    <Page title={t("Learn")}>
      <nav class="learn" aria-label={t("Learn")}>
        {WAYS.map(([href, icon, name, line]) => (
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
