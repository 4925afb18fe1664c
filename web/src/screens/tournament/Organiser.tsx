/** What only the maker of a tournament can do. Each change is confirmed first. */

import { useState } from "preact/hooks";
import {
  type Correction,
  correctResult,
  deleteTournament,
  finishTournament,
  type Pairing,
  removePlayer,
  startTournament,
} from "../../api/club/tournaments";
import { t, tc, tn } from "../../shell/language";
import { navigate } from "../../shell/router";
import { Button } from "../../ui/Button";
import { Choice } from "../../ui/Choice";
import { Confirm } from "../../ui/Confirm";
import { fieldOf, standingOf } from "./situation";
import type { TournamentProps } from "./useTournament";
import { nameOf } from "./words";

type DialogProps = TournamentProps & { onClose: () => void };

export function Start({ tournament, show }: TournamentProps) {
  const [asking, setAsking] = useState(false);
  const count = fieldOf(tournament).length;
  return (
    <>
      <Button kind="primary" icon="play" disabled={count < 2} onClick={() => setAsking(true)}>
        {t("Start the tournament")}
      </Button>
      {asking && (
        <Confirm
          title={tn("Start with {count} player?", "Start with {count} players?", count)}
          action={t("Start now")}
          perform={() => startTournament(tournament.id).then(show)}
          onClose={() => setAsking(false)}
        >
          <p>{t("Everyone is taken to their first game, and the clocks run at once.")}</p>
          <p>
            {tournament.format === "swiss"
              ? t("Latecomers can join until the last round begins.")
              : t("Nobody can join a round robin after its start.")}
          </p>
        </Confirm>
      )}
    </>
  );
}

export function OrganiserTools(props: TournamentProps) {
  const { id, started, over, round, rounds, standings } = props.tournament;
  const [asking, setAsking] = useState<"remove" | "finish" | "delete">();
  const onClose = () => setAsking(undefined);
  const leave = () => navigate("/tournaments", { replace: true });
  return (
    <>
      {standings.some(({ status }) => status !== "removed") && (
        <Button icon="people" onClick={() => setAsking("remove")}>
          {t("Remove a player")}
        </Button>
      )}
      {started && !over && round < rounds && (
        <Button icon="flag" onClick={() => setAsking("finish")}>
          {t("End early")}
        </Button>
      )}
      {!started && (
        <Button icon="trash" onClick={() => setAsking("delete")}>
          {t("Call it off")}
        </Button>
      )}
      {asking === "remove" && <Remove {...props} onClose={onClose} />}
      {asking === "finish" && (
        <Confirm
          title={t("Make round {round} the last?", { round })}
          action={t("End early")}
          perform={() => finishTournament(id).then(props.show)}
          onClose={onClose}
        >
          <p>{t("The games that are on are played out, and then the standings are final.")}</p>
        </Confirm>
      )}
      {asking === "delete" && (
        <Confirm
          title={t("Call off the tournament?")}
          action={t("Call it off")}
          perform={() => deleteTournament(id).then(leave)}
          onClose={onClose}
        >
          <p>{t("It is deleted, and its link stops working.")}</p>
        </Confirm>
      )}
    </>
  );
}

function Remove({ tournament, show, onClose }: DialogProps) {
  const [chosen, setChosen] = useState("");
  const players = tournament.standings
    .filter(({ status }) => status !== "removed")
    .sort((a, b) => nameOf(a).localeCompare(nameOf(b)));
  return (
    <Confirm
      title={t("Remove a player")}
      action={t("Remove")}
      disabled={!chosen}
      perform={() => removePlayer(tournament.id, chosen).then(show)}
      onClose={onClose}
    >
      <label class="field">
        <span>{t("Player")}</span>
        <select value={chosen} onChange={(event) => setChosen(event.currentTarget.value)}>
          <option value="">{t("Choose a player")}</option>
          {players.map((each) => (
            <option key={each.player} value={each.player}>
              {nameOf(each)}
            </option>
          ))}
        </select>
      </label>
      <p>{t("They lose their place, and cannot join again. Their opponents keep their points.")}</p>
    </Confirm>
  );
}

export function Correct({ pairing, ...props }: DialogProps & { pairing: Pairing }) {
  const { tournament, show, onClose } = props;
  const recorded = resultOf(pairing);
  const [result, setResult] = useState(recorded);
  const [first, second] = pairing.players.map((id) => nameOf(standingOf(tournament, id)));
  return (
    <Confirm
      title={t("Correct the result")}
      action={t("Change the result")}
      disabled={result === recorded}
      perform={() => correctResult(tournament.id, pairing, result).then(show)}
      onClose={onClose}
    >
      <div class="tournament-results">
        <Choice<Correction>
          label={t("Round {round}", { round: pairing.round })}
          options={[
            ["first", t("{name} won", { name: first })],
            ["second", t("{name} won", { name: second })],
            ["draw", tc("result of a game", "Draw")],
            ["neither", t("No point for either")],
          ]}
          value={result}
          onChange={setResult}
          hint={t("The standings change, and everyone sees that it was corrected. Ratings stay.")}
        />
      </div>
    </Confirm>
  );
}

function resultOf({ points }: Pairing): Correction {
  const [first, second] = points ?? [0, 0];
  if (first === second) return first ? "draw" : "neither";
  return first > second ? "first" : "second";
}
