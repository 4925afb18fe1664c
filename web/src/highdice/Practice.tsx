import { useState } from "preact/hooks";
import { reasonOf } from "../api/errors";
import { host } from "../api/host";
import type { Shot } from "../api/transport";
import { t, tc } from "../shell/language";
import type { Table } from "../table/hooks";
import { Button } from "../ui/Button";
import { notify } from "../ui/Notices";

export type Advice = Shot;

/** What a practice table adds: the same shot again, and a good one shown. */
export function Practice({
  table,
  onAdvice,
}: {
  table: Table;
  onAdvice: (advice: Advice) => void;
}) {
  const { session, view, canAct, sending } = table;
  const [thinking, setThinking] = useState(false);

  /** Whatever was kept or gambled since the shot is taken back with it. */
  async function tryAgain() {
    while (session.latest.can_undo && (await session.act({ type: "undo" }))) {
      if (!session.latest.highdice?.fallen.length) return;
    }
  }

  async function ask() {
    const asked = session.playback.last;
    setThinking(true);
    try {
      const advice = await host.advice(session.id, session.token());
      if (session.playback.last === asked && session.playback.settled) onAdvice(advice);
    } catch (error) {
      notify(reasonOf(error));
    }
    setThinking(false);
  }

  return (
    <div class="hd-practice hd-buttons">
      {view.retry && (
        <Button
          icon="back"
          label={t("Back to the review")}
          href={`/review/${view.retry.table}?flick=${view.retry.version}`}
        >
          {tc("button that leads back to the review", "Review")}
        </Button>
      )}
      <Button icon="undo" disabled={!view.can_undo || !!sending} onClick={tryAgain}>
        {t("Try again")}
      </Button>
      <Button icon="lamp" disabled={!canAct || thinking} onClick={ask}>
        {thinking ? t("Thinking…") : t("Show me")}
      </Button>
    </div>
  );
}
