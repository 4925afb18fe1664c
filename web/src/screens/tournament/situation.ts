/** What a tournament holds for one visitor, and other readings of it. */

import type { Pairing, Standing, Tournament } from "../../api/club/tournaments";

export type Situation =
  | { kind: "over" | "outside" | "closed" | "entered" | "unpaired" }
  | { kind: Exclude<Standing["status"], "in"> }
  | { kind: "bye" | Pairing["state"]; pairing: Pairing; seat: number };

export function situationOf(tournament: Tournament, player: string | undefined): Situation {
  if (tournament.over) return { kind: "over" };
  const own = standingOf(tournament, player);
  if (!own) return { kind: tournament.joinable ? "outside" : "closed" };
  const pairing = pairingsOf(tournament).find(({ players }) => players.includes(own.player));
  const seat = pairing?.players.indexOf(own.player) ?? 0;
  // A game that is on comes first, even for a player who has left since it began.
  if (pairing?.state === "playing") return { kind: "playing", pairing, seat };
  if (own.status !== "in") return { kind: own.status };
  if (!pairing) return { kind: tournament.started ? "unpaired" : "entered" };
  return { kind: pairing.players[1] ? pairing.state : "bye", pairing, seat };
}

export function standingOf({ standings }: Tournament, id?: string | null): Standing | undefined {
  return standings.find(({ player }) => player === id);
}

export function pairingsOf(tournament: Tournament, round = tournament.round): Pairing[] {
  return tournament.pairings.filter((pairing) => pairing.round === round);
}

export function unfinished(tournament: Tournament): Pairing[] {
  return pairingsOf(tournament).filter(({ state }) => state !== "done");
}

/** Those who will be paired. */
export function fieldOf({ standings }: Tournament): Standing[] {
  return standings.filter(({ status }) => status === "in");
}

/** Those who have scored, down to this place. */
export function leaders({ standings }: Tournament, place: number): Standing[] {
  return standings.filter(({ rank, points }) => rank !== null && rank <= place && points > 0);
}
