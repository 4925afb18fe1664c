import { useState } from "preact/hooks";
import { type NewChallenge as Plan, postChallenge } from "../../api/club/lobby";
import { readPlayer } from "../../api/club/ratings";
import { GAMES } from "../../api/types";
import { refreshAgenda } from "../../club/agenda";
import { ClockChoice } from "../../club/ClockChoice";
import { t } from "../../shell/language";
import { useLoaded } from "../../shell/loading";
import { Choice, Toggle } from "../../ui/Choice";
import { Confirm } from "../../ui/Confirm";
import { Refusal } from "../../ui/Refusal";
import { STAKES } from "./words";

interface Props {
  /** The id of the one player who may accept, if any. */
  opponent: string | null;
  onClose: () => void;
}

export function NewChallenge({ opponent, onClose }: Props) {
  const usual = { game: "knucklebones", rated: true, clock: 30, programs: false } as const;
  const [plan, setPlan] = useState<Required<Plan>>({ ...usual, opponent });
  const change = (changes: Partial<Plan>) => setPlan({ ...plan, ...changes });
  const { value, error } = useLoaded(async () => (opponent ? readPlayer(opponent) : null));
  return (
    <Confirm
      title={value ? t("Challenge {name}", { name: value.name }) : t("Post a challenge")}
      action={opponent ? t("Send the challenge") : t("Post it in the lobby")}
      perform={() => postChallenge(plan).then(refreshAgenda)}
      onClose={onClose}
    >
      <Refusal reason={error} />
      <Choice
        label={t("Game")}
        options={GAMES}
        value={plan.game}
        onChange={(game) => change({ game })}
      />
      <Choice
        label={t("Kind of game")}
        options={STAKES}
        value={plan.rated}
        onChange={(rated) => change({ rated })}
      />
      <ClockChoice value={plan.clock} onChange={(clock) => change({ clock })} />
      {!opponent && (
        <Toggle
          label={t("Let programs accept")}
          value={plan.programs}
          onChange={(programs) => change({ programs })}
        />
      )}
    </Confirm>
  );
}
