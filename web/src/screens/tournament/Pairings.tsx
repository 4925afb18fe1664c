import { useState } from "preact/hooks";
import type { Pairing, Tournament } from "../../api/club/tournaments";
import { ClubSection } from "../../club/ClubPage";
import { number, t, tc } from "../../shell/language";
import { useRemembered } from "../../shell/place";
import { Button } from "../../ui/Button";
import { Choice } from "../../ui/Choice";
import { Icon } from "../../ui/Icon";
import { Correct } from "./Organiser";
import { Entrant } from "./parts";
import { pairingsOf, standingOf } from "./situation";
import type { TournamentProps } from "./useTournament";
import { ENDINGS, halves, nameOf } from "./words";

/** The pairings of any round. It follows the current one, unless an earlier one is chosen. */
export function Rounds({ player, ...props }: TournamentProps & { player?: string }) {
  const { tournament } = props;
  const [earlier, setEarlier] = useRemembered<number | null>("round", null);
  const [correcting, setCorrecting] = useState<Pairing>();
  const round = earlier ?? tournament.round;
  return (
    <ClubSection title={t("Pairings")} class="tournament-rounds">
      {tournament.round > 1 && (
        <Choice
          label={t("Round")}
          options={Array.from({ length: tournament.round }, (_, i) => [i + 1, number(i + 1)])}
          value={round}
          onChange={(chosen) => setEarlier(chosen === tournament.round ? null : chosen)}
        />
      )}
      <PairingList
        tournament={tournament}
        pairings={pairingsOf(tournament, round)}
        player={player}
        correct={player === tournament.maker ? setCorrecting : undefined}
      />
      {correcting && (
        <Correct {...props} pairing={correcting} onClose={() => setCorrecting(undefined)} />
      )}
    </ClubSection>
  );
}

interface ListProps {
  tournament: Tournament;
  pairings: Pairing[];
  /** Whose row is marked. */
  player?: string;
  correct?: (pairing: Pairing) => void;
  /** Nothing is a link. */
  plain?: boolean;
}

export function PairingList({ tournament, pairings, player, correct, plain }: ListProps) {
  return (
    <ul class="club-list pairings">
      {pairings.map((pairing) => {
        const { players, points, state, table } = pairing;
        const [first, second] = players.map((id) => standingOf(tournament, id));
        const names = { first: nameOf(first), second: nameOf(second) };
        const mine = !!player && players.includes(player);
        const side = (seat: number) => (points && points[seat] < 0.5 ? "side lost" : "side");
        const sides = (
          <>
            <span class={side(0)}>
              <Entrant of={first} plain />
            </span>
            <Score pairing={pairing} verb={plain ? null : mine ? t("Play") : t("Watch")} />
            <span class={side(1)}>
              {players[1] ? <Entrant of={second} plain /> : tc("a round with no game", "bye")}
            </span>
          </>
        );
        return (
          <li key={`${pairing.round} ${pairing.board}`} class={mine ? "mine" : undefined}>
            {table && !plain ? (
              <a class="club-row pairing" href={`/table/${table}`}>
                {sides}
              </a>
            ) : (
              <div class="club-row pairing">{sides}</div>
            )}
            {correct && (
              <Button
                kind="quiet"
                icon="pencil"
                label={t("Correct the result of {first} against {second}", names)}
                disabled={state !== "done" || !players[1]}
                onClick={() => correct(pairing)}
              />
            )}
          </li>
        );
      })}
    </ul>
  );
}

function Score({ pairing, verb }: { pairing: Pairing; verb: string | null }) {
  const { players, points, state, wins, tables, ending } = pairing;
  const games = tables.length > 1 || state !== "done" ? wins.some(Boolean) && dashed(wins) : null;
  const note = (ending && ENDINGS[ending]) || games;
  return (
    <span class="pairing-score">
      {points ? (
        <b>{players[1] ? dashed(points) : halves(points[0])}</b>
      ) : state === "playing" ? (
        <span class="club-tag lit">
          {verb && <Icon name="eye" />}
          {verb ?? tc("state of a game", "playing")}
        </span>
      ) : (
        <span class="club-tag">{tc("state of a game", "waiting")}</span>
      )}
      {note && <small>{note}</small>}
    </span>
  );
}

const dashed = (pair: number[]) => pair.map(halves).join(" – ");
