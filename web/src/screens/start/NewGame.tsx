import { useState } from "preact/hooks";
import { GAME_TITLES, type GameName } from "../../api/types";
import { useMe } from "../../club/me";
import { HouseRuleToggles } from "../../help/HouseRules";
import { ColourChoices } from "../../help/Settings";
import { SERIES_LENGTH } from "../../rivals/ladder";
import { opponentOnLadder, useRival } from "../../rivals/roster";
import { t, tc, tn } from "../../shell/language";

import { changeSettings, useSettings } from "../../shell/settings";
import { site } from "../../shell/site";
import { Button } from "../../ui/Button";
import { Choice } from "../../ui/Choice";
import { Dialog } from "../../ui/Dialog";
import { Icon, type IconName } from "../../ui/Icon";
import { NameField } from "../../ui/NameField";
import { useTask } from "../../ui/useTask";
import { useBots } from "./bots";
import { PlayOnline } from "./PlayOnline";
import { isOnLadder, keepPlan, LADDER, lastPlan, type Plan, startGame } from "./plan";

const OPPONENTS: [Plan["opponent"], IconName, string][] = [
  ["bot", "bot", t("The computer")],
  ["human", "people", t("A friend on this device")],
  ["invite", "link", t("A friend far away")],
];
const OFFERED = OPPONENTS.filter(([kind]) => kind !== "invite" || !site.static || site.server);
const seconds = (count: number) => tn("{count} s", "{count} s", count);
const CLOCKS = [
  [0, tc("no time limit", "None")],
  [15, seconds(15)],
  [30, seconds(30)],
  [120, tn("{count} min", "{count} min", 2)],
  [86_400, tn("{count} day", "{count} days", 1)],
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
      opponent: !withFriend ? "bot" : site.static || last.opponent === "human" ? "human" : "invite",
    };
  });
  const change = (changes: Partial<Plan>) => setPlan({ ...plan, ...changes });
  const elsewhere = plan.opponent === "invite" && site.server;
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
          {elsewhere ? (
            <PlayOnline server={elsewhere} primary />
          ) : (
            <Button
              kind="primary"
              icon={plan.opponent === "invite" ? "link" : "play"}
              onClick={start}
            >
              {plan.opponent === "invite" ? t("Get a link") : t("Start the game")}
            </Button>
          )}
        </div>
      }
    >
      <div class="opponents">
        <Choice
          label={t("Opponent")}
          options={OFFERED.map(([kind, icon, text]) => [
            kind,
            [<Icon key={kind} name={icon} />, text],
          ])}
          value={plan.opponent}
          onChange={(opponent) => change({ opponent })}
        />
      </div>
      {elsewhere ? (
        <p>{t("Games with a friend far away are played on a server, and are kept there.")}</p>
      ) : (
        <Terms game={game} plan={plan} change={change} />
      )}
    </Dialog>
  );
}

interface TermsProps {
  game: GameName;
  plan: Plan;
  change: (changes: Partial<Plan>) => void;
}

function Terms({ game, plan, change }: TermsProps) {
  const { name, friend } = useSettings();
  const ladder = {
    level: LADDER,
    name: useRival(opponentOnLadder(game))?.name,
    description: t("Your rival on the ladder, in a best of {games}.", { games: SERIES_LENGTH }),
  };
  const bots = [ladder, ...useBots(game)];
  const profile = useMe();
  const unnamed = isOnLadder(plan)
    ? t("You")
    : (plan.opponent === "invite" && profile?.name) || t("Player {number}", { number: 1 });
  return (
    <>
      {plan.opponent === "bot" && (
        <div class="levels">
          <Choice
            label={tc("strength of a bot", "Level")}
            options={bots.map(({ level, name, description }) => [
              level,
              <>
                <b>{name}</b> <span>{description}</span>
              </>,
            ])}
            value={plan.level}
            onChange={(level) => change({ level })}
          />
        </div>
      )}
      <div class="names">
        <NameField
          label={t("Your name")}
          value={name}
          placeholder={unnamed}
          onChange={(name) => changeSettings({ name })}
        />
        {plan.opponent === "human" && (
          <NameField
            label={t("Your friend’s name")}
            value={friend}
            placeholder={t("Player {number}", { number: 2 })}
            onChange={(friend) => changeSettings({ friend })}
          />
        )}
      </div>
      {!isOnLadder(plan) && (
        <Choice
          label={tc("how many games to play", "Length")}
          options={[
            [1, t("One game")],
            [3, t("Best of {games}", { games: 3 })],
            [5, t("Best of {games}", { games: 5 })],
          ]}
          value={plan.bestOf}
          onChange={(bestOf) => change({ bestOf })}
        />
      )}
      <Choice<number>
        label={t("Time for a move")}
        options={CLOCKS}
        value={plan.clock}
        onChange={(clock) => change({ clock })}
        hint={plan.clock > 0 && t("Whoever runs out of time loses the game.")}
      />
      {game === "highdice" && (
        <HouseRuleToggles
          chosen={plan.houseRules}
          onChange={(houseRules) => change({ houseRules })}
        />
      )}
      <ColourChoices />
    </>
  );
}
