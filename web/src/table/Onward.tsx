/** The buttons of the result panel: one next step in brass, and the other ways on under it. */

import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import type { GameName } from "../api/types";
import { dailyWaiting } from "../daily/status";
import { nextRival } from "../rivals/ladder";
import { Portrait } from "../rivals/Portrait";
import type { RungState } from "../rivals/Rung";
import { useRival } from "../rivals/roster";
import { t, tc } from "../shell/language";
import { mistakesDue } from "../training/status";
import { Button } from "../ui/Button";
import type { TableProps } from "./hooks";
import { nextStep } from "./nextStep";
import { Rematch } from "./Rematch";

interface Props extends TableProps {
  rung: RungState;
  /** More quiet buttons. */
  children: ComponentChildren;
}

export function Onward({ table, rung, children }: Props) {
  const { view, seats } = table;
  // Chosen once, so that the button does not change under a finger.
  const step = useMemo(
    () =>
      nextStep(view, seats, {
        rung,
        mistake: mistakesDue() > 0,
        daily: dailyWaiting(view.game),
        rival: nextRival(view.game) !== undefined,
      }),
    [view.id],
  );
  return (
    <>
      {step === "again" && <Rematch table={table} />}
      {step === "rival" && <Meet game={view.game} />}
      {step === "review" && (
        <>
          <p class="result-offer hint">{t("Was it the dice, or you?")}</p>
          <ReviewButton id={view.id} kind="primary" />
        </>
      )}
      {step === "mistake" && (
        <Button kind="primary" icon="target" href="/training/mistakes">
          {t("Try an old mistake again")}
        </Button>
      )}
      {step === "daily" && (
        <Button kind="primary" icon="calendar" href={`/daily/${view.game}`}>
          {t("Today’s challenge")}
        </Button>
      )}
      <div class="result-more">
        {step !== "again" && <Rematch table={table} kind="quiet" />}
        {step !== "review" && !view.called_off && <ReviewButton id={view.id} kind="quiet" />}
        {children}
      </div>
    </>
  );
}

export function ReviewButton({ id, kind }: { id: string; kind: "primary" | "quiet" }) {
  return (
    <Button kind={kind} icon="chart" href={`/review/${id}`}>
      {tc("button that opens a review", "Review")}
    </Button>
  );
}

function Meet({ game }: { game: GameName }) {
  const rival = useRival(nextRival(game));
  return (
    <Button kind="primary" icon={rival ? undefined : "ladder"} href={`/rivals/${game}`}>
      {rival && <Portrait id={rival.id} />}
      {rival ? t("Meet {name}", { name: rival.name }) : t("See the ladder")}
    </Button>
  );
}
