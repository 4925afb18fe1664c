import "./start.css";
import { useState } from "preact/hooks";
import { GAME_TITLES, type GameName } from "../../api/types";
import { Rules } from "../../help/Rules";
import { Settings } from "../../help/Settings";
import { seatColours, useSettings } from "../../shell/settings";
import { Button } from "../../ui/Button";
import { Icon, type IconName } from "../../ui/Icon";
import { useTitle } from "../../ui/Page";
import { useTask } from "../../ui/useTask";
import { Continue } from "./Continue";
import { NewGame } from "./NewGame";
import { HighDicePicture, KnucklebonesPicture } from "./pictures";
import { lastPlan, PLAIN, startGame } from "./plan";

const GAMES = {
  knucklebones: { Picture: KnucklebonesPicture, line: "Match your dice. Shatter theirs." },
  highdice: { Picture: HighDicePicture, line: "Topple the tower. Keep or gamble." },
};
const WAYS: Record<string, [href: string, icon: IconName, text: string][]> = {
  Learn: [
    ["/tutorial/knucklebones", "lamp", "Knucklebones tutorial"],
    ["/tutorial/highdice", "lamp", "High Dice tutorial"],
    ["/practice", "target", "Practice table"],
    ["/guide", "book", "Strategy guide"],
  ],
  Study: [
    ["/games", "list", "My games"],
    ["/review", "chart", "Review a record"],
    ["/analysis", "search", "Analysis board"],
  ],
  "With real dice": [
    ["/scorekeeper", "pencil", "Scorekeeper"],
    ["/kit", "box", "Printable sets"],
  ],
};

export default function Start() {
  const [settingsOpen, setSettingsOpen] = useState(false);
  useTitle("");
  return (
    <div class="start">
      <header>
        <h1>Dice Arena</h1>
        <Button
          kind="quiet"
          icon="settings"
          label="Settings"
          onClick={() => setSettingsOpen(true)}
        />
      </header>
      <main>
        <Continue />
        <div class="start-games">
          <GameBox game="knucklebones" />
          <GameBox game="highdice" />
        </div>
        <nav class="start-ways" aria-label="More">
          {Object.entries(WAYS).map(([heading, ways]) => (
            <section key={heading}>
              <h2>{heading}</h2>
              {ways.map(([href, icon, text]) => (
                <a key={href} href={href}>
                  <Icon name={icon} /> {text}
                </a>
              ))}
            </section>
          ))}
        </nav>
      </main>
      <footer class="hint">
        An unofficial edition. Knucklebones is from Cult of the Lamb, by Massive Monster. High Dice
        is by KUGO. <a href="/licences.txt">Licences</a>
      </footer>
      {settingsOpen && <Settings onClose={() => setSettingsOpen(false)} />}
    </div>
  );
}

function GameBox({ game }: { game: GameName }) {
  const [open, setOpen] = useState<"friend" | "options" | "rules" | null>(null);
  const close = () => setOpen(null);
  const task = useTask();
  const { Picture, line } = GAMES[game];
  const { level } = lastPlan(game);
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
            <span>
              Play <span class="unseen">{title} against the</span> <small>{level} bot</small>
            </span>
          </span>
        </button>
      </div>
      <div class="game-more">
        <Button kind="quiet" icon="people" onClick={() => setOpen("friend")}>
          Play a friend
        </Button>
        <Button kind="quiet" icon="bot" onClick={() => setOpen("options")}>
          Options
        </Button>
        <Button kind="quiet" icon="book" onClick={() => setOpen("rules")}>
          Rules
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
