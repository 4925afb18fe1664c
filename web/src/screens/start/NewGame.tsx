import { useState } from "preact/hooks";
import { describeGames } from "../../api/client";
import { GAME_TITLES, type GameName } from "../../api/types";
import { HouseRuleToggles } from "../../help/HouseRules";
import { ColourChoices } from "../../help/Settings";
import { useLoaded } from "../../shell/loading";
import { changeSettings, useSettings } from "../../shell/settings";
import { Button } from "../../ui/Button";
import { Choice } from "../../ui/Choice";
import { Dialog } from "../../ui/Dialog";
import { Icon, type IconName } from "../../ui/Icon";
import { NameField } from "../../ui/NameField";
import { useTask } from "../../ui/useTask";
import { keepPlan, lastPlan, type Plan, startGame } from "./plan";

const OPPONENTS: [Plan["opponent"], IconName, string][] = [
  ["bot", "bot", "The computer"],
  ["human", "people", "A friend on this device"],
  ["invite", "link", "A friend far away"],
];
const CLOCKS = [
  [0, "None"],
  [15, "15 s"],
  [30, "30 s"],
  [120, "2 min"],
  [86_400, "1 day"],
] as const;

interface Props {
  game: GameName;
  withFriend: boolean;
  onClose: () => void;
}

/** The second step: whom to play, and how. */
export function NewGame({ game, withFriend, onClose }: Props) {
  const [plan, setPlan] = useState((): Plan => {
    const last = lastPlan(game);
    return {
      ...last,
      opponent: !withFriend ? "bot" : last.opponent === "human" ? "human" : "invite",
    };
  });
  const change = (changes: Partial<Plan>) => setPlan({ ...plan, ...changes });
  const { name, friend } = useSettings();
  const bots = useLoaded(describeGames).value?.bots[game] ?? [];
  const task = useTask();
  const start = () => {
    keepPlan(game, plan);
    task.run(() => startGame(game, plan));
  };
  return (
    <Dialog
      title={GAME_TITLES[game]}
      onClose={onClose}
      actions={
        <div class="stack">
          {task.error && (
            <p class="error" role="alert">
              {task.error}
            </p>
          )}
          <Button
            kind="primary"
            icon={plan.opponent === "invite" ? "link" : "play"}
            onClick={start}
          >
            {plan.opponent === "invite" ? "Get a link" : "Start the game"}
          </Button>
        </div>
      }
    >
      <div class="opponents">
        <Choice
          label="Opponent"
          options={OPPONENTS.map(([kind, icon, text]) => [
            kind,
            [<Icon key={kind} name={icon} />, text],
          ])}
          value={plan.opponent}
          onChange={(opponent) => change({ opponent })}
        />
      </div>
      {plan.opponent === "bot" && (
        <div class="levels">
          <Choice
            label="Level"
            options={bots.map(({ level, description }) => [
              level,
              <>
                <b>{level}</b> <span>{description}</span>
              </>,
            ])}
            value={plan.level}
            onChange={(level) => change({ level })}
          />
        </div>
      )}
      <div class="names">
        <NameField
          label="Your name"
          value={name}
          placeholder="Player 1"
          onChange={(name) => changeSettings({ name })}
        />
        {plan.opponent === "human" && (
          <NameField
            label="Your friend’s name"
            value={friend}
            placeholder="Player 2"
            onChange={(friend) => changeSettings({ friend })}
          />
        )}
      </div>
      <Choice
        label="Length"
        options={[
          [1, "One game"],
          [3, "Best of 3"],
          [5, "Best of 5"],
        ]}
        value={plan.bestOf}
        onChange={(bestOf) => change({ bestOf })}
      />
      <Choice<number>
        label="Time for a move"
        options={CLOCKS}
        value={plan.clock}
        onChange={(clock) => change({ clock })}
        hint={plan.clock > 0 && "Whoever runs out of time loses the game."}
      />
      {game === "highdice" && (
        <HouseRuleToggles
          chosen={plan.houseRules}
          onChange={(houseRules) => change({ houseRules })}
        />
      )}
      <ColourChoices />
    </Dialog>
  );
}
