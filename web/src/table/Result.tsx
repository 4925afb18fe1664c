/** The end of a game: who won and why, and what to do next. */

import { useEffect, useRef, useState } from "preact/hooks";
import { Rung, settleRung } from "../rivals/Rung";
import { paint } from "../shell/colours";
import { t } from "../shell/language";
import { playCue } from "../shell/sound";
import { Button } from "../ui/Button";
import { announce } from "../ui/Notices";
import { DiceCheck } from "./DiceCheck";
import { Headline, Reason, SeriesLine } from "./Ending";
import type { TableProps } from "./hooks";
import { Onward } from "./Onward";

export function Result({ table }: TableProps) {
  const { view, seats, near, notes, club } = table;
  const Next = view.policy.listed ? club?.Onward : Onward;
  const [open, setOpen] = useState<"result" | "check" | null>("result");
  const [rung] = useState(() => settleRung(view));
  const words = useRef<HTMLDivElement>(null);
  useEffect(() => {
    words.current?.focus({ preventScroll: true });
    if (!table.last) return;
    announce(Array.from(words.current?.children ?? [], (line) => line.textContent).join(" "));
    if (view.called_off) return;
    playCue(seats.length === 1 && view.winner === 1 - near ? "lose" : "win");
    // So that this game's mistakes are ready for training. One that fails is made up for later.
    import("../reviews/background").then(({ reviewEnded }) => reviewEnded(view.id)).catch(() => {});
  }, []);
  if (!open) {
    return (
      <Button kind="primary" class="table-corner" icon="crown" onClick={() => setOpen("result")}>
        {t("Result")}
      </Button>
    );
  }
  return (
    <section
      class="result panel"
      aria-label={t("Result")}
      style={view.winner === null ? {} : paint(table.colours[view.winner])}
    >
      <div ref={words} tabIndex={-1}>
        <h2>
          <Headline table={table} />
        </h2>
        <p class="result-reason">
          <Reason table={table} />
        </p>
        <SeriesLine table={table} />
        {club && <club.RatingChange table={table} />}
        <Rung view={view} state={rung} />
      </div>
      {notes.ending ??
        (Next && (
          <Next table={table} rung={rung}>
            {view.proof && (
              <Button kind="quiet" icon="shield" onClick={() => setOpen("check")}>
                {t("Check the dice")}
              </Button>
            )}
          </Next>
        ))}
      <Button
        kind="quiet"
        icon="close"
        label={t("See the table")}
        class="result-close"
        onClick={() => setOpen(null)}
      />
      {open === "check" && view.proof && (
        <DiceCheck table={table} proof={view.proof} onClose={() => setOpen("result")} />
      )}
    </section>
  );
}
