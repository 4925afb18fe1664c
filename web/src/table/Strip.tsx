/** The line above a game: the series, who is there, and the clock. */

import { useEffect, useState } from "preact/hooks";
import { unseen } from "../help/tags";
import { Stakes } from "../rivals/Rung";
import { paint } from "../shell/colours";
import { rich, richN, t, tc, tn } from "../shell/language";
import { Icon } from "../ui/Icon";
import { announce } from "../ui/Notices";
import type { TableProps } from "./hooks";
import { Name } from "./Name";
import { clubKind } from "./saved";
import { CLUB_KINDS } from "./wording";

const HURRY_SECONDS = 10;

export function Strip({ table }: TableProps) {
  const { view, seats, near, online, presence } = table;
  const { best_of, wins } = view.series;
  if (view.waiting || !(online || view.clock || best_of > 1 || !seats.length)) return null;
  const others = [near, 1 - near].filter(
    (seat) => online && !seats.includes(seat) && !view.seats[seat].bot,
  );
  const shown =
    table.connected && presence ? others.filter((s) => seats.length || !presence.seats[s]) : [];
  const winsOf = (seat: number) => (
    <b class="player-name" style={paint(table.colours[seat])}>
      {wins[seat]}
    </b>
  );
  const kind = clubKind(view);
  const name = (seat: number) => <Name table={table} seat={seat} />;
  return (
    <div class="strip">
      {kind && <span class="strip-kind">{CLUB_KINDS[kind]}</span>}
      {best_of > 1 && (
        <span>
          {rich("Best of {games}: {near}–{far}", {
            games: best_of,
            near: winsOf(near),
            far: winsOf(1 - near),
          })}
        </span>
      )}
      <Stakes view={view} />
      {!seats.length && <span>{t("You are watching")}</span>}
      <span class="strip-presence" role="status">
        {shown.map((seat) => (
          <span key={seat} data-here={presence?.seats[seat]}>
            {presence?.seats[seat]
              ? rich("{name} is here", { name: name(seat) })
              : rich("{name} is away", { name: name(seat) })}
          </span>
        ))}
      </span>
      {!!presence?.watchers && (
        <span title={tc("number of spectators", "Watching")}>
          <Icon name="eye" />{" "}
          {richN(
            "{count}<unseen> watching</unseen>",
            "{count}<unseen> watching</unseen>",
            presence.watchers,
            { unseen },
          )}
        </span>
      )}
      <Clock table={table} />
    </div>
  );
}

/** The host keeps the time. This only shows it, once the player has seen whose turn it is. */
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
    if (hurry && table.seats.includes(turn))
      announce(tn("{count} second left.", "{count} seconds left.", seconds));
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
      aria-label={t("Time left for {name}", { name: table.names[turn] })}
      style={paint(table.colours[turn])}
      data-hurry={hurry || undefined}
    >
      <Icon name="clock" />{" "}
      {hours
        ? t("{hours} h {minutes} min", { hours, minutes })
        : `${minutes}:${String(seconds % 60).padStart(2, "0")}`}
    </b>
  );
}
