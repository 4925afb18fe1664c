/** A tournament's terms, progress and points, in words. */

import type { Pairing, Standing, Tournament, TournamentSummary } from "../../api/club/tournaments";
import { GAME_TITLES } from "../../api/types";
import { list, number, t, tc, tn } from "../../shell/language";
import { timePerMove } from "../../table/terms";
import { leaders, unfinished } from "./situation";

export const FORMATS: Record<Tournament["format"], string> = {
  swiss: tc("format of a tournament", "Swiss"),
  "round robin": t("Round robin"),
};

export const STATUSES: Record<Exclude<Standing["status"], "in">, string> = {
  withdrawn: tc("player of a tournament", "withdrawn"),
  absent: tc("player of a tournament", "absent"),
  removed: tc("player of a tournament", "removed"),
};

export const ENDINGS: Partial<Record<NonNullable<Pairing["ending"]>, string>> = {
  no_show: t("no-show"),
  forfeit: tc("a game that was not played", "forfeit"),
  corrected: tc("result of a game", "corrected"),
};

export const nameOf = (player?: Standing) => player?.name ?? t("A former player");
export const playerCount = (count: number) => tn("{count} player", "{count} players", count);

export function termsOf(tournament: TournamentSummary): string {
  const { game, format, rounds, best_of, clock, rated } = tournament;
  return [
    GAME_TITLES[game],
    FORMATS[format],
    ...(format === "swiss" ? [tn("{count} round", "{count} rounds", rounds)] : []),
    ...(best_of > 1 ? [t("best of {games}", { games: best_of })] : []),
    timePerMove(clock),
    rated ? t("rated") : t("casual"),
  ].join("\u00a0· ");
}

export function stageOf({ started, over, round, rounds }: TournamentSummary): string {
  if (over) return tc("state of a tournament", "Finished");
  return started ? t("Round {round} of {rounds}", { round, rounds }) : t("Not started yet");
}

/** What a round that is on waits for. */
export function progressOf(tournament: Tournament): string {
  const left = unfinished(tournament).length;
  if (left) return tn("{count} game is still on.", "{count} games are still on.", left);
  return t("Round {round} starts in a few seconds.", { round: tournament.round + 1 });
}

export function verdictOf(tournament: Tournament): string {
  const names = leaders(tournament, 1).map(nameOf);
  if (names.length === 1) return t("{name} wins the tournament!", { name: names[0] });
  if (names.length > 3 || !names.length) return t("The tournament is over.");
  return t("{names} share first place!", { names: list(names) });
}

/** Points as a score sheet has them: "2½". */
export function halves(points: number): string {
  if (Number.isInteger(points)) return number(points);
  return points < 1 ? "½" : `${number(Math.floor(points))}½`;
}
