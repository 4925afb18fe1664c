/** A table with a free seat, as its host and as a visitor sees it. */

import "./online.css";
import { useState } from "preact/hooks";
import { GAME_TITLES, type View } from "../api/types";
import { changeSettings, useSettings } from "../shell/settings";
import type { TableProps } from "../table/hooks";
import { Name } from "../table/Name";
import { clockText } from "../table/wording";
import { Button } from "../ui/Button";
import { NameField } from "../ui/NameField";
import { notify } from "../ui/Notices";
import { useTask } from "../ui/useTask";
import { ShareLink } from "./ShareLink";

export function Invitation({ table }: TableProps) {
  const [watching, setWatching] = useState(false);
  const { view, seats } = table;
  if (watching) {
    return (
      <Button class="table-corner" onClick={() => setWatching(false)}>
        A seat is still free
      </Button>
    );
  }
  return (
    <div class="invitation">
      <section class="panel stack" aria-label="Invitation">
        {seats.length ? (
          <>
            <div>
              <h2>Invite a friend</h2>
              <p class="hint">{terms(view)}</p>
            </div>
            <ShareLink path={`/table/${view.id}`} />
            <p class="hint">The first to take the seat plays. Anyone after that watches.</p>
          </>
        ) : (
          <Guest table={table} onWatch={() => setWatching(true)} />
        )}
      </section>
    </div>
  );
}

function Guest({ table, onWatch }: TableProps & { onWatch: () => void }) {
  const { view, session } = table;
  const { name } = useSettings();
  const task = useTask();
  const host = view.seats.findIndex((seat) => seat.taken);
  const sit = (event: Event) => {
    event.preventDefault();
    task.run(() =>
      session.join(name).catch((error) => {
        if (error.temporary) throw new Error("Your request did not get through. Try again.");
        // If somebody else was quicker, this panel is gone by the time the answer comes.
        notify(error.message);
      }),
    );
  };
  return (
    <form class="stack" onSubmit={sit}>
      <div>
        <h2>
          {host < 0 ? (
            "A seat is free"
          ) : (
            <>
              <Name table={table} seat={host} /> invites you to play
            </>
          )}
        </h2>
        <p class="hint">{terms(view)}</p>
      </div>
      <NameField
        label="Your name"
        value={name}
        placeholder={view.seats.find((seat) => !seat.taken)?.name ?? ""}
        onChange={(name) => changeSettings({ name })}
      />
      {task.error && (
        <p class="error" role="alert">
          {task.error}
        </p>
      )}
      <Button kind="primary" icon="play" submit>
        Take the seat
      </Button>
      <Button kind="quiet" icon="eye" disabled={task.busy} onClick={onWatch}>
        Only watch
      </Button>
    </form>
  );
}

function terms({ game, series, clock, house_rules }: View): string {
  const length = series.best_of > 1 && `best of ${series.best_of}`;
  const time = clock && `${clockText(clock)} a move`;
  return [GAME_TITLES[game], length, time, ...house_rules].filter(Boolean).join(" · ");
}
