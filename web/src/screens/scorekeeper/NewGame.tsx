import { useState } from "preact/hooks";
import { GAME_TITLES, GAMES, type GameName, type Schemas } from "../../api/types";
import { HouseRuleToggles } from "../../help/HouseRules";
import { navigate } from "../../shell/router";
import { changeSettings, useSettings } from "../../shell/settings";
import { createTable, tableAddress } from "../../table/create";
import { savedGames, saveSeating } from "../../table/saved";
import { Button } from "../../ui/Button";
import { Choice } from "../../ui/Choice";
import { NameField } from "../../ui/NameField";
import { Page } from "../../ui/Page";
import { useTask } from "../../ui/useTask";
import { FaceToFaceToggle } from "./facing";
import { Name } from "./parts";

const STARTS: Record<GameName, { label: string; hint: string }> = {
  knucklebones: { label: "Who starts", hint: "Draw lots, or roll for it." },
  highdice: {
    label: "Who felled the tower",
    hint: "Toss a puck, and take turns flicking at the tower until no die rests above the second layer. Roll fallen dice back on. Scoring starts then.",
  },
};
const PLAYERS = ["name", "friend"] as const;

export function NewGame({ suggested }: { suggested: string | null }) {
  const settings = useSettings();
  const [game, setGame] = useState<GameName>(suggested === "highdice" ? suggested : "knucklebones");
  const [starter, setStarter] = useState(0);
  const [rules, setRules] = useState<Schemas["HouseRule"][]>([]);
  const { error, run } = useTask();
  const names = PLAYERS.map((key, at) =>
    settings[key].trim() ? settings[key] : `Player ${at + 1}`,
  );
  const label = (at: number) => (
    <>
      <Name name={names[at]} />
      {at === 0 && names[0].trim() === names[1].trim() && "\u00a0(you)"}
    </>
  );

  const start = (event: SubmitEvent) => {
    event.preventDefault();
    run(async () => {
      const id = await createTable({
        game,
        mode: "entered",
        seats: ["human", "human"],
        names: [names[starter], names[1 - starter]],
        house_rules: game === "highdice" ? rules : [],
      });
      saveSeating(id, { own: starter });
      navigate(tableAddress({ id, mode: "entered" }), { replace: true });
    });
  };
  return (
    <Page title="Scorekeeper" class="stack keeper-setup">
      <Unfinished />
      <form class="panel stack" onSubmit={start}>
        <p>
          Play with real dice, and lay this between you to do the sums. No set yet?{" "}
          <a href={`/kit/${game}`}>Print one</a>.
        </p>
        <Choice label="Game" options={GAMES} value={game} onChange={setGame} />
        <div class="keeper-names">
          {PLAYERS.map((key, at) => (
            <NameField
              key={key}
              label={at ? "Other player" : "Your name"}
              placeholder={`Player ${at + 1}`}
              value={settings[key]}
              onChange={(name) => changeSettings({ [key]: name })}
            />
          ))}
        </div>
        <Choice
          {...STARTS[game]}
          options={names.map((_, at) => [at, label(at)] as const)}
          value={starter}
          onChange={setStarter}
        />
        {game === "highdice" && <HouseRuleToggles chosen={rules} onChange={setRules} />}
        <FaceToFaceToggle />
        {error && (
          <p class="error" role="alert">
            {error}
          </p>
        )}
        <Button kind="primary" icon="pencil" submit>
          Keep score
        </Button>
      </form>
    </Page>
  );
}

function Unfinished() {
  const game = savedGames().find(({ mode, over }) => mode === "entered" && !over);
  if (!game) return null;
  const { names, scores } = game;
  return (
    <Button icon="play" href={tableAddress(game)}>
      <span>
        Go on with {GAME_TITLES[game.game]}: <Name name={names[0]} /> {scores[0]},{" "}
        <Name name={names[1]} /> {scores[1]}
      </span>
    </Button>
  );
}
