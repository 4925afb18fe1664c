/** What a game or a series waits for, and how long is left. */

import "./standing.css";
import { useEffect, useState } from "preact/hooks";
import { host } from "../../api/host";
import { isOnDevice } from "../../device/kept";
import { number, t, tn } from "../../shell/language";
import type { SavedGame } from "../../table/saved";
import { isYou } from "../../table/wording";
import { apart, isOwnMove } from "./waiting";

export function Standing({ game }: { game: SavedGame }) {
  const { over, deadline, clock } = game;
  return (
    <span class="standing" data-own={isOwnMove(game) || undefined}>
      {over ? betweenGames(game) : whoseMove(game)}
      {!over && deadline && clock && <TimeLeft id={game.id} deadline={deadline} clock={clock} />}
    </span>
  );
}

function whoseMove(game: SavedGame): string {
  const { waiting, turn, seats, names } = game;
  if (waiting) return t("Waiting for a friend to join");
  if (typeof turn !== "number") return t("Not finished");
  return (seats.length === 1 || isYou(names[turn])) && isOwnMove(game)
    ? t("Your move")
    : t("{name} to move", { name: apart(names[turn]) });
}

function betweenGames(game: SavedGame): string {
  const { offers = [], seats, names } = game;
  const name = apart(names[1 - seats[0]]);
  if (!offers.length) return t("Ready for the next game");
  return isOwnMove(game)
    ? t("{name} wants to play again", { name })
    : t("Waiting for {name} to agree", { name });
}

function TimeLeft({ id, deadline, clock }: { id: string; deadline: number; clock: number }) {
  const [, redraw] = useState({});
  useEffect(() => {
    const timer = setInterval(() => redraw({}), 1000);
    return () => clearInterval(timer);
  }, []);
  // The deadline also allows for the time that the moves before take to show.
  const seconds = Math.min(Math.ceil(deadline - host.now(id)), clock);
  // A clock on the device stops while the app is closed, so only its host can say that time is up.
  if (seconds <= 0 && isOnDevice(id)) return null;
  return <> · {timeLeftText(seconds)}</>;
}

function timeLeftText(seconds: number): string {
  if (seconds <= 0) return t("time is up");
  const minutes = Math.floor(seconds / 60);
  if (minutes >= 120)
    return tn("{count} hour left", "{count} hours left", Math.floor(minutes / 60));
  if (minutes >= 10) return tn("{count} minute left", "{count} minutes left", minutes);
  const time = `${number(minutes)}:${number(seconds % 60, { minimumIntegerDigits: 2 })}`;
  // Translators: the time is minutes and seconds, such as 1:30.
  return t("{time} left", { time });
}
