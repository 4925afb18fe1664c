import { useState } from "preact/hooks";
import { createTournament, type NewTournament as Plan } from "../../api/club/tournaments";
import { GAMES } from "../../api/types";
import { ClockChoice } from "../../club/ClockChoice";
import { number, t, tc } from "../../shell/language";
import { navigate } from "../../shell/router";
import { Choice, Toggle } from "../../ui/Choice";
import { Confirm } from "../../ui/Confirm";
import { NameField } from "../../ui/NameField";
import { FORMATS } from "../tournament/words";

const ROUNDS = [3, 4, 5, 6, 7, 9];
const USUAL = {
  name: "",
  game: "knucklebones",
  format: "swiss",
  rounds: 5,
  best_of: 1,
  clock: 60,
  rated: true,
  listed: true,
  programs: false,
} as const;

export function NewTournament({ maker, onClose }: { maker: string; onClose: () => void }) {
  const [plan, setPlan] = useState<Required<Plan>>(USUAL);
  const change = (changes: Partial<Plan>) => setPlan({ ...plan, ...changes });
  const usualName = t("{name}’s tournament", { name: maker });
  const swiss = plan.format === "swiss";
  const create = async () => {
    const name = plan.name.trim() || usualName;
    const { id } = await createTournament({ ...plan, name, rounds: swiss ? plan.rounds : null });
    navigate(`/tournament/${id}`);
  };
  return (
    <Confirm
      title={t("Make a tournament")}
      action={t("Get a link")}
      perform={create}
      onClose={onClose}
    >
      <NameField
        label={t("Name of the tournament")}
        value={plan.name}
        placeholder={usualName}
        onChange={(name) => change({ name })}
      />
      <Choice
        label={t("Game")}
        options={GAMES}
        value={plan.game}
        onChange={(game) => change({ game })}
      />
      <Choice
        label={tc("of a tournament", "Format")}
        options={[
          ["swiss", FORMATS.swiss],
          ["round robin", FORMATS["round robin"]],
        ]}
        value={plan.format}
        onChange={(format) => change({ format })}
        hint={
          swiss
            ? t("Each round pairs players with like scores, and nobody is knocked out.")
            : t("Everyone plays everyone, so 8 players take 7 rounds.")
        }
      />
      {swiss && (
        <Choice
          label={t("Rounds")}
          options={ROUNDS.map((count) => [count, number(count)])}
          value={plan.rounds}
          onChange={(rounds) => change({ rounds })}
          hint={t("Enough to find a winner among {players} players.", {
            players: 2 ** (plan.rounds ?? 0),
          })}
        />
      )}
      <Choice<Plan["best_of"]>
        label={t("Each round")}
        options={[
          [1, t("One game")],
          [3, t("Best of {games}", { games: 3 })],
        ]}
        value={plan.best_of}
        onChange={(best_of) => change({ best_of })}
      />
      <ClockChoice value={plan.clock} onChange={(clock) => change({ clock })} />
      <Toggle
        label={t("Count for ratings")}
        value={plan.rated}
        onChange={(rated) => change({ rated })}
      />
      <Toggle
        label={t("List it for everyone")}
        hint={t("Otherwise, only its link leads to it.")}
        value={plan.listed}
        onChange={(listed) => change({ listed })}
      />
      <Toggle
        label={t("Let programs join")}
        value={plan.programs}
        onChange={(programs) => change({ programs })}
      />
    </Confirm>
  );
}
