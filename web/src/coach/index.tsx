/** What a table's bar offers a learner: the tutor in a tutorial, else the coach and a take-back. */

import "./coach.css";
import { t } from "../shell/language";
import type { TableProps } from "../table/hooks";
import { Button } from "../ui/Button";
import { Coach } from "./Coach";
import { Tutor } from "./Tutor";
import { useCoaching } from "./useCoaching";

export default function Companion({ table }: TableProps) {
  const { view, seats } = table;
  if (!seats.length || view.policy.help === "never") return null;
  if (view.lesson) return <Tutor table={table} lesson={view.lesson} />;
  return (
    <div class="coach-tools">
      {!view.over && <Help table={table} />}
      {view.helped && view.mode !== "practice" && (
        <span class="coach-helped" title={t("The coach was asked, or a move was taken back")}>
          {t("Helped")}
        </span>
      )}
    </div>
  );
}

function Help({ table }: TableProps) {
  const { view, session } = table;
  const [coach, setCoach] = useCoaching(view.id);
  return (
    <>
      {view.policy.undo === "placements" && (
        <Button
          kind="quiet"
          icon="undo"
          label={t("Take back my move")}
          disabled={!view.can_undo || !session.latest.can_undo}
          onClick={() => session.act({ type: "undo" })}
        />
      )}
      <Button
        kind="quiet"
        icon="lamp"
        label={t("Coach")}
        pressed={coach}
        onClick={() => setCoach(!coach)}
      />
      {coach && <Coach table={table} />}
    </>
  );
}
