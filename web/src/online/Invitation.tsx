/** A table with a free seat, as its creator and as a visitor sees it. */

import "./online.css";
import { useState } from "preact/hooks";
import { useMe } from "../club/me";
import { rich, t } from "../shell/language";
import { changeSettings, useSettings } from "../shell/settings";
import type { TableProps } from "../table/hooks";
import { Name } from "../table/Name";
import { termsOf } from "../table/terms";
import { Button } from "../ui/Button";
import { NameField } from "../ui/NameField";
import { notify } from "../ui/Notices";
import { Refusal } from "../ui/Refusal";
import { useTask } from "../ui/useTask";
import { ShareLink } from "./ShareLink";

export function Invitation({ table }: TableProps) {
  const [watching, setWatching] = useState(false);
  const { view, seats } = table;
  if (watching) {
    return (
      <Button class="table-corner" onClick={() => setWatching(false)}>
        {t("A seat is still free")}
      </Button>
    );
  }
  return (
    <div class="invitation">
      <section class="panel stack" aria-label={t("Invitation")}>
        {seats.length ? (
          <>
            <div>
              <h2>{t("Invite a friend")}</h2>
              <p class="hint">{termsOf(view).join(" · ")}</p>
            </div>
            <ShareLink path={`/table/${view.id}`} />
            <p class="hint">{t("The first to take the seat plays. Anyone after that watches.")}</p>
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
  const profile = useMe();
  const task = useTask();
  const inviter = view.seats.findIndex((seat) => seat.taken);
  const sit = (event: Event) => {
    event.preventDefault();
    task.run(() =>
      session.join(name).catch((error) => {
        if (error.temporary) throw new Error(t("Your request did not get through. Try again."));
        // If somebody else was quicker, this panel is gone by the time the answer comes.
        notify(error.message);
      }),
    );
  };
  return (
    <form class="stack" onSubmit={sit}>
      <div>
        <h2>
          {inviter < 0
            ? t("A seat is free")
            : rich("{name} invites you to play", { name: <Name table={table} seat={inviter} /> })}
        </h2>
        <p class="hint">{termsOf(view).join(" · ")}</p>
      </div>
      <NameField
        label={t("Your name")}
        value={name}
        placeholder={profile?.name ?? view.seats.find((seat) => !seat.taken)?.name ?? ""}
        onChange={(name) => changeSettings({ name })}
      />
      <Refusal reason={task.error} />
      <Button kind="primary" icon="play" submit>
        {t("Take the seat")}
      </Button>
      <Button kind="quiet" icon="eye" disabled={task.busy} onClick={onWatch}>
        {t("Only watch")}
      </Button>
    </form>
  );
}
