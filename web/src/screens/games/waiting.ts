/** How each of this browser's games stands, and which of them wait for the player. */

import { me } from "../../club/me";
import { t } from "../../shell/language";
import { leadsOn, type SavedGame, seating } from "../../table/saved";
import { isYou } from "../../table/wording";

/** The games and series to go on with, the most pressing first, and otherwise in the order given. */
export function waitingGames(games: SavedGame[]): SavedGame[] {
  return games
    .filter((game) => !game.gone && game.mode !== "practice" && (!game.over || leadsOn(game)))
    .filter((game) => !isSignedOutOf(game))
    .sort((one, other) => rank(one) - rank(other) || (one.deadline ?? 0) - (other.deadline ?? 0));
}

/** Whether the server lists it for this browser's profile. */
export function followsProfile({ profile }: SavedGame): boolean {
  return profile !== undefined && profile === me.value?.id;
}

/** Whether its seat was held only by a profile that this browser no longer has. */
export function isSignedOutOf(game: SavedGame): boolean {
  if (!game.profile || me.value === undefined || followsProfile(game)) return false;
  return !seating(game.id).tokens.some(Boolean);
}

/** Whether the next step is this browser's to take. */
export function isOwnMove({ over, offers = [], turn, seats }: SavedGame): boolean {
  if (over) return !offers.some((seat) => seats.includes(seat));
  return typeof turn === "number" && seats.includes(turn);
}

export function resultOf(game: SavedGame): "won" | "lost" | "drawn" | null {
  if (!game.over || game.calledOff) return null;
  return game.winner === null ? "drawn" : game.winner === (game.seats[0] ?? 0) ? "won" : "lost";
}

export function forfeitText({ forfeit, seats, names }: SavedGame): string {
  if (!forfeit) return "";
  const resigned = forfeit.reason === "resign";
  if (forfeit.loser === seats[0] || isYou(names[forfeit.loser]))
    return resigned ? t("You resigned") : t("You ran out of time");
  const name = apart(names[forfeit.loser]);
  return resigned ? t("{name} resigned", { name }) : t("{name} ran out of time", { name });
}

/** Isolate a right-to-left name, so that it does not reorder the sentence around it. */
export function apart(name: string): string {
  return /[\u0590-\u08ff]/.test(name) ? `\u2068${name}\u2069` : name;
}

function rank(game: SavedGame): number {
  const touched = game.touched ?? game.seats.some((seat) => game.scores[seat] !== 0);
  const opposed = game.online && !game.waiting;
  if (!touched && !opposed) return game.waiting ? 5 : 6;
  if (game.deadline) return isOwnMove(game) ? 0 : 1;
  if (opposed) return isOwnMove(game) ? 2 : 4;
  return 3;
}
