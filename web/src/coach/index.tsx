/** What a table's bar offers a learner: the tutor in a tutorial, else the coach and a take-back. */

import "./coach.css";
import { changeSettings, useSettings } from "../shell/settings";
import type { TableProps } from "../table/hooks";
import { Button } from "../ui/Button";
import { Coach } from "./Coach";
import { Tutor } from "./Tutor";

export default function Companion({ table }: TableProps) {
  const { coach } = useSettings();
  const { view, session, seats, online } = table;
  if (!seats.length || online) return null;
  if (view.lesson) return <Tutor table={table} lesson={view.lesson} />;
  if (view.over) return null;
  return (
    <>
      {view.game === "knucklebones" && seats.length === 1 && (
        <Button
          kind="quiet"
          icon="undo"
          label="Take back my move"
          disabled={!view.can_undo || !session.latest.can_undo}
          onClick={() => session.act({ type: "undo" })}
        />
      )}
      <Button
        kind="quiet"
        icon="lamp"
        label="Coach"
        pressed={coach}
        onClick={() => changeSettings({ coach: !coach })}
      />
      {coach && <Coach table={table} />}
    </>
  );
}
