import { useState } from "preact/hooks";
import { GAME_TITLES, GAMES, type GameName, type Schemas } from "../../api/types";
import { HouseRuleToggles } from "../../help/HouseRules";
import { rich, t } from "../../shell/language";
import { navigate } from "../../shell/router";
import { changeSettings, useSettings } from "../../shell/settings";
import { offersSets } from "../../shell/site";
import { createTable, tableAddress } from "../../table/create";
import { savedGames, saveSeating } from "../../table/saved";
import { Button } from "../../ui/Button";
import { Choice } from "../../ui/Choice";
import { NameField } from "../../ui/NameField";
import { Page } from "../../ui/Page";
import { Refusal } from "../../ui/Refusal";
import { useTask } from "../../ui/useTask";
import { FaceToFaceToggle } from "./facing";
import { Name } from "./parts";

const STARTS: Record<GameName, { label: string; hint: string }> = {
  knucklebones: { label: t("Who starts"), hint: t("Toss a coin, or roll for it.") },
  highdice: {
    label: t("Who knocked the tower down"),
    hint: t(
      "Toss a puck, and take turns flicking at the tower until no die rests above the second layer. Roll fallen dice back on. Scoring starts then.",
    ),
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
    settings[key].trim() ? settings[key] : t("Player {number}", { number: at + 1 }),
  );
  const label = (at: number) => {
    const name = <Name name={names[at]} />;
    // Translators: tells two players of the same name apart. The space does not break.
    return at === 0 && names[0].trim() === names[1].trim()
      ? rich("{name}\u00a0(you)", { name })
      : name;
  };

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
    <Page title={t("Scorekeeper")} class="stack keeper-setup">
      <Unfinished />
      <form class="panel stack" onSubmit={start}>
        <p>
          {t("Play with real dice, and put this device between you to keep score.")}{" "}
          {offersSets &&
            rich("No set yet? <link>Print one</link>.", {
              link: (text) => <a href={`/kit/${game}`}>{text}</a>,
            })}
        </p>
        <Choice label={t("Game")} options={GAMES} value={game} onChange={setGame} />
        <div class="keeper-names">
          {PLAYERS.map((key, at) => (
            <NameField
              key={key}
              label={at ? t("Other player") : t("Your name")}
              placeholder={t("Player {number}", { number: at + 1 })}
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
        <Refusal reason={error} />
        <Button kind="primary" icon="pencil" submit>
          {t("Keep score")}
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
        {rich("Go on with {game}: {name} {score}, {other} {otherScore}", {
          game: GAME_TITLES[game.game],
          name: <Name name={names[0]} />,
          score: scores[0],
          other: <Name name={names[1]} />,
          otherScore: scores[1],
        })}
      </span>
    </Button>
  );
}
