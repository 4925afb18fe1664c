/** The line above a game: the series, who is there, and the clock. */

import { useEffect, useState } from "preact/hooks";
import { paint } from "../shell/colours";
import { Icon } from "../ui/Icon";
import { announce } from "../ui/Notices";
import type { TableProps } from "./hooks";
import { Name } from "./Name";
import { agree } from "./wording";

const HURRY_SECONDS = 10;

export function Strip({ table }: TableProps) {
  const { view, seats, near, online, presence } = table;
  const { best_of, wins } = view.series;
  if (view.waiting || !(online || view.clock || best_of > 1 || !seats.length)) return null;
  const others = [near, 1 - near].filter(
    (seat) => online && !seats.includes(seat) && !view.seats[seat].kind.startsWith("bot:"),
  );
  const shown =
    table.connected && presence ? others.filter((s) => seats.length || !presence.seats[s]) : [];
  return (
    <div class="strip">
      {best_of > 1 && (
        <span>
          Best of {best_of}:{" "}
          <b class="player-name" style={paint(table.colours[near])}>
            {wins[near]}
          </b>
          –
          <b class="player-name" style={paint(table.colours[1 - near])}>
            {wins[1 - near]}
          </b>
        </span>
      )}
      {!seats.length && <span>You are watching</span>}
      <span class="strip-presence" role="status">
        {shown.map((seat) => (
          <span key={seat} data-here={presence?.seats[seat]}>
            <Name table={table} seat={seat} />
            &nbsp;{agree(table.names[seat], "is", "are")} {presence?.seats[seat] ? "here" : "away"}
          </span>
        ))}
      </span>
      {!!presence?.watchers && (
        <span title="Watching">
          <Icon name="eye" /> {presence.watchers}
          <span class="unseen"> watching</span>
        </span>
      )}
      <Clock table={table} />
    </div>
  );
}

/** The server keeps the time. This only shows it, once the player has seen whose turn it is. */
function Clock({ table }: TableProps) {
  const { turn } = table.session.latest;
  const deadline = table.caughtUp ? table.session.latest.deadline : null;
  const left = () => Math.max(0, Math.ceil((deadline ?? 0) - table.session.now()));
  const [, tick] = useState(0);
  useEffect(() => {
    if (!deadline) return;
    const timer = setInterval(() => tick(left()), 250);
    return () => clearInterval(timer);
  }, [deadline]);
  const seconds = left();
  const hurry = !!deadline && left() <= HURRY_SECONDS;
  useEffect(() => {
    if (hurry && table.seats.includes(turn)) announce(`${seconds} seconds left.`);
  }, [hurry]);
  if (!deadline) {
    // Its place is kept, so that the line does not jump at each move.
    const idle = table.view.clock && !table.view.over;
    return idle ? <b class="strip-clock" /> : null;
  }
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  return (
    <b
      class="strip-clock"
      role="timer"
      aria-label={`Time left for ${table.names[turn]}`}
      style={paint(table.colours[turn])}
      data-hurry={hurry || undefined}
    >
      <Icon name="clock" />{" "}
      {hours ? `${hours} h ${minutes} min` : `${minutes}:${String(seconds % 60).padStart(2, "0")}`}
    </b>
  );
}
