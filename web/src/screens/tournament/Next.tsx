/** The top of the page: where the visitor stands, and what happens next. */

import type { Tournament } from "../../api/club/tournaments";
import { t, tn } from "../../shell/language";
import { Button } from "../../ui/Button";
import { Join, Withdraw } from "./Entry";
import { Start } from "./Organiser";
import { PairingList } from "./Pairings";
import { Podium } from "./parts";
import { type Situation, situationOf, standingOf, unfinished } from "./situation";
import type { TournamentProps } from "./useTournament";
import { halves, nameOf, playerCount, progressOf, stageOf, termsOf, verdictOf } from "./words";

/** With more games on than this, the list of pairings is the place to find one. */
const LAST_GAMES = 3;

export function Next({ player, ...props }: TournamentProps & { player?: string }) {
  const { tournament } = props;
  const { started, over, round, rounds } = tournament;
  const situation = situationOf(tournament, player);
  const { kind } = situation;
  const [headline, detail] = wordsFor(tournament, situation, player);
  const starts = player === tournament.maker && !started;
  const left = unfinished(tournament);
  const idle = started && !over && !["playing", "waiting", "outside"].includes(kind);
  const entered = standingOf(tournament, player)?.status === "in";
  return (
    <section class="tournament-next club-mat" aria-label={t("What happens next")}>
      <p class="tournament-stage">
        {stageOf(tournament)} · {playerCount(tournament.entrants)}
      </p>
      <div role="status">
        <h2>{headline}</h2>
        {detail && <p>{detail}</p>}
      </div>
      {over && <Podium tournament={tournament} />}
      <div class="tournament-actions">
        {starts && <Start {...props} />}
        {kind === "outside" && (
          <Join
            {...props}
            label={starts ? t("Play in it too") : t("Join")}
            kind={player === tournament.maker ? "plain" : "primary"}
          />
        )}
        {(kind === "withdrawn" || kind === "absent") && (!started || round < rounds) && (
          <Join {...props} label={t("Join again")} />
        )}
        {kind === "playing" && (
          <Button kind="primary" icon="play" href={`/table/${situation.pairing.table}`}>
            {t("Go to your game")}
          </Button>
        )}
      </div>
      {idle && (
        <div class="tournament-waiting">
          <p>{progressOf(tournament)}</p>
          {left.length > 0 && left.length <= LAST_GAMES && (
            <PairingList tournament={tournament} pairings={left} />
          )}
        </div>
      )}
      <footer>
        <p>{termsOf(tournament)}</p>
        {entered && !over && <Withdraw {...props} />}
      </footer>
    </section>
  );
}

function wordsFor(tournament: Tournament, situation: Situation, player?: string): string[] {
  const { started, round, rounds } = tournament;
  const makes = player === tournament.maker;
  const last = round >= rounds;
  const taken = last
    ? t("This is the last round.")
    : t("Keep this page open: it takes you to your next game.");
  switch (situation.kind) {
    case "over":
      return [verdictOf(tournament), placeOf(tournament, player)];
    case "outside":
    case "closed":
      if (makes && !started) return [t("Share the link, then start"), readiness(tournament)];
      if (makes) return [t("The rounds run by themselves"), progressOf(tournament)];
      if (situation.kind === "closed")
        return [t("Entries are closed"), t("You can follow the standings and watch any game.")];
      return started
        ? [t("You can still join"), t("You start with no points, in the next round.")]
        : [t("Join the tournament"), organisedBy(tournament)];
    case "entered":
      return makes
        ? [t("You are in"), readiness(tournament)]
        : [t("You are in"), t("Keep this page open. At the start, it takes you to your game.")];
    case "unpaired":
      return [
        last ? t("You have no game in this round") : t("You play from the next round"),
        taken,
      ];
    case "withdrawn":
      return [t("You have withdrawn"), started ? t("Your points stand.") : ""];
    case "absent":
      return [t("You missed two games in a row"), t("You get no more until you join again.")];
    case "removed":
      return [t("The organiser has removed you"), t("You can still watch any game.")];
    case "bye":
      return situation.pairing.points?.[0]
        ? [t("You have a bye: a point without a game"), taken]
        : [t("You sit out this round"), taken];
  }
  const { pairing, seat } = situation;
  const name = nameOf(standingOf(tournament, pairing.players[1 - seat]));
  if (situation.kind === "playing")
    return [t("You play {name}", { name }), t("Whoever runs out of time loses the game.")];
  if (situation.kind === "waiting")
    return [
      t("You play {name}", { name }),
      pairing.tables.length
        ? t("The next game of your match starts in a moment.")
        : t("It starts as soon as neither of you is in another game."),
    ];
  const points = pairing.points?.[seat];
  if (points === 1) return [t("You won against {name}", { name }), taken];
  return [points ? t("You drew with {name}", { name }) : t("You lost to {name}", { name }), taken];
}

function organisedBy({ maker_name: name }: Tournament): string {
  return name ? t("{name} starts it when everyone is in.", { name }) : "";
}

function readiness({ entrants }: Tournament): string {
  if (entrants < 2) return t("It takes two players or more.");
  return tn(
    "{count} player is in. Start when everyone is here.",
    "{count} players are in. Start when everyone is here.",
    entrants,
  );
}

function placeOf(tournament: Tournament, player?: string): string {
  const own = standingOf(tournament, player);
  if (!own?.rank) return "";
  return t("Your place: {place} of {players}. Your points: {points}.", {
    place: own.rank,
    players: tournament.standings.filter(({ rank }) => rank).length,
    points: halves(own.points),
  });
}
