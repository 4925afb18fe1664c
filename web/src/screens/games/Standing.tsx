/** What a game or a series waits for, and how long is left. */

import "./standing.css";
import { useEffect, useState } from "preact/hooks";
import type { SavedGame } from "../../table/saved";
import { counted } from "../../table/wording";
import { serverNow } from "./check";
import { apart, isOwnMove } from "./waiting";

export function Standing({ game }: { game: SavedGame }) {
  const { over, deadline, clock } = game;
  return (
    <span class="standing" data-own={isOwnMove(game) || undefined}>
      {over ? betweenGames(game) : whoseMove(game)}
      {!over && deadline && clock && <TimeLeft deadline={deadline} clock={clock} />}
    </span>
  );
}

function whoseMove(game: SavedGame): string {
  const { waiting, turn, seats, names } = game;
  if (waiting) return "Waiting for a friend to sit down";
  if (typeof turn !== "number") return "Not finished";
  return seats.length === 1 && isOwnMove(game) ? "Your move" : `${apart(names[turn])} to move`;
}

function betweenGames(game: SavedGame): string {
  const { offers = [], seats, names } = game;
  const rival = apart(names[1 - seats[0]]);
  if (!offers.length) return "Ready for the next game";
  return isOwnMove(game) ? `${rival} wants to play again` : `Waiting for ${rival} to agree`;
}

function TimeLeft({ deadline, clock }: { deadline: number; clock: number }) {
  const [, redraw] = useState({});
  useEffect(() => {
    const timer = setInterval(() => redraw({}), 1000);
    return () => clearInterval(timer);
  }, []);
  // The deadline also allows for the time that the moves before take to show.
  const seconds = Math.min(Math.ceil(deadline - serverNow()), clock);
  return <>, {seconds > 0 ? `${duration(seconds)} left` : "time is up"}</>;
}

function duration(seconds: number): string {
  const minutes = Math.floor(seconds / 60);
  if (minutes >= 120) return counted(Math.floor(minutes / 60), "hour");
  if (minutes >= 10) return counted(minutes, "minute");
  return `${minutes}:${String(seconds % 60).padStart(2, "0")}`;
}
