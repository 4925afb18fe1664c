import "./start.css";
import { useState } from "preact/hooks";
import { GAME_TITLES, type GameName } from "../../api/types";
import { Rules } from "../../help/Rules";
import { Settings } from "../../help/Settings";
import { unseen } from "../../help/tags";
import { OfflineLine } from "../../offline/Line";
import { Portrait } from "../../rivals/Portrait";
import { opponentOnLadder, useRival } from "../../rivals/roster";
import { rich, t, tc } from "../../shell/language";
import { seatColours, useSettings } from "../../shell/settings";
import { fileUrl, offersSets, site } from "../../shell/site";
import { Button } from "../../ui/Button";
import { Icon, type IconName } from "../../ui/Icon";
import { useTitle } from "../../ui/Page";
import { useTask } from "../../ui/useTask";
import { findBot, useBots } from "./bots";
import { Continue } from "./Continue";
import { NewGame } from "./NewGame";
import { PlayOnline } from "./PlayOnline";
import { HighDicePicture, KnucklebonesPicture } from "./pictures";
import { LADDER, lastPlan, PLAIN, startGame } from "./plan";

const PRODUCT = "Dice Arena";
const GAMES = {
  knucklebones: { Picture: KnucklebonesPicture, line: t("Match your dice. Shatter theirs.") },
  highdice: { Picture: HighDicePicture, line: t("Topple the tower. Keep or gamble.") },
};
type Link = [href: string, icon: IconName, text: string];
const SETS: Link = ["/kit", "box", t("Printable sets")];
const LOBBY: Link = ["/lobby", "globe", t("Play online")];
const PLACES: Link[] = [
  ...(site.static ? [] : [LOBBY]),
  ["/rivals", "ladder", t("Rivals")],
  ["/daily", "calendar", tc("the daily challenge", "Daily")],
  ["/training", "target", t("Training")],
  ["/skill", "chart", t("Skill")],
];
const OTHERS: Link[] = [
  ["/learn", "lamp", t("Tutorials and tools")],
  ["/games", "list", t("My games")],
  ["/scorekeeper", "pencil", t("Scorekeeper")],
  ...(offersSets ? [SETS] : []),
];

export default function Start() {
  const [settingsOpen, setSettingsOpen] = useState(false);
  useTitle("");
  return (
    <div class="start">
      <header>
        <h1 translate={false}>{PRODUCT}</h1>
        <Button
          kind="quiet"
          icon="settings"
          label={t("Settings")}
          onClick={() => setSettingsOpen(true)}
        />
      </header>
      <main>
        <Continue />
        <div class="start-games">
          <GameBox game="knucklebones" />
          <GameBox game="highdice" />
        </div>
        {site.server && (
          <p class="start-online">
            <PlayOnline server={site.server} page="/lobby" />
          </p>
        )}
        <nav class="start-ways" aria-label={t("More")}>
          <div class="start-places">{PLACES.map(link)}</div>
          <div class="start-others">{OTHERS.map(link)}</div>
        </nav>
      </main>
      <footer class="hint">
        <OfflineLine />
        {t(
          "An unofficial edition. Knucklebones is from Cult of the Lamb, by Massive Monster. High Dice is by KUGO.",
        )}{" "}
        <a href={fileUrl("licences.txt")}>{t("Licences")}</a>
        {" · "}
        <a href={fileUrl("runtime/licences.txt")}>{t("Runtime licences")}</a>
      </footer>
      {settingsOpen && <Settings onClose={() => setSettingsOpen(false)} />}
    </div>
  );
}

function link([href, icon, text]: Link) {
  return (
    <a key={href} href={href}>
      <Icon name={icon} /> {text}
    </a>
  );
}

function GameBox({ game }: { game: GameName }) {
  const [open, setOpen] = useState<"friend" | "options" | "rules" | null>(null);
  const close = () => setOpen(null);
  const task = useTask();
  const { Picture, line } = GAMES[game];
  const { level } = lastPlan(game);
  const rival = useRival(level === LADDER ? opponentOnLadder(game) : undefined);
  const bots = useBots(game);
  const bot = level === LADDER ? rival : findBot(bots, level);
  const title = GAME_TITLES[game];
  return (
    <section class="game-box" aria-label={title}>
      <div class="game-cover" aria-busy={task.busy}>
        <Picture colours={seatColours(0, useSettings())} />
        <div class="game-title">
          <h2>{title}</h2>
          <i>{line}</i>
        </div>
        <button
          type="button"
          class="game-play"
          data-at-once
          onClick={() => task.run(() => startGame(game, { ...PLAIN, level }))}
        >
          <span class="button primary">
            {level === LADDER && <Portrait id={opponentOnLadder(game)} />}
            <span>
              {
                // Translators: on a button. Only a screen reader says the <unseen> part.
                rich("Play <unseen>{game} against</unseen> {bot}", {
                  game: title,
                  bot: <small>{bot?.name ?? "\u00a0"}</small>,
                  unseen,
                })
              }
            </span>
          </span>
        </button>
      </div>
      <div class="game-more">
        <Button kind="quiet" icon="people" onClick={() => setOpen("friend")}>
          {t("Play a friend")}
        </Button>
        <Button kind="quiet" icon="bot" onClick={() => setOpen("options")}>
          {t("Options")}
        </Button>
        <Button kind="quiet" icon="book" onClick={() => setOpen("rules")}>
          {t("Rules")}
        </Button>
      </div>
      {task.error && (
        <p class="game-error error" role="alert">
          {task.error}
        </p>
      )}
      {open === "rules" && <Rules game={game} onClose={close} />}
      {(open === "friend" || open === "options") && (
        <NewGame game={game} withFriend={open === "friend"} onClose={close} />
      )}
    </section>
  );
}
