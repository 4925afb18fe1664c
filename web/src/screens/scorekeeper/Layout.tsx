import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { reasonOf } from "../../api/errors";
import type { View } from "../../api/types";
import { paint } from "../../shell/colours";
import { mark, t } from "../../shell/language";
import { navigate } from "../../shell/router";
import { useStore } from "../../shell/store";
import { tableAddress } from "../../table/create";
import type { Table, TableProps } from "../../table/hooks";
import { Button } from "../../ui/Button";
import { notify } from "../../ui/Notices";
import { faceToFace } from "./facing";
import type { Step } from "./hooks";
import { Instruction } from "./Instruction";
import { Says } from "./parts";

export interface LayoutProps {
  table: Table;
  step?: Step;
}

/** The position, and the desk: the last instruction over the controls, which are `children`. */
export function Layout(
  props: LayoutProps & { position: ComponentChildren; children: ComponentChildren },
) {
  const { table, step } = props;
  const { view, seats, colours } = table;
  const facing = useStore(faceToFace);
  const entering = !view.over && seats.length > 0;
  return (
    <div
      class="keeper"
      data-facing={facing || undefined}
      data-turned={(facing && entering && view.turn === 1) || undefined}
    >
      <div class="keeper-desk panel" style={paint(colours[view.turn])}>
        <Instruction step={step} view={view} />
        {entering && props.children}
        {view.over && <Result table={table} />}
        {!view.over && !entering && <p class="hint">{t("The score is kept on another device.")}</p>}
      </div>
      <div class="keeper-position">{props.position}</div>
    </div>
  );
}

function headline({ winner, scores, forfeit }: View, names: readonly string[]): ComponentChildren {
  if (winner === null) return t("A draw, {score} all", { score: scores[0] });
  const messages = forfeit
    ? { named: mark("{name} wins"), you: mark("You win") }
    : { named: mark("{name} wins, {high} to {low}"), you: mark("You win, {high} to {low}") };
  const values = { high: scores[winner], low: scores[1 - winner] };
  return <Says name={names[winner]} {...messages} values={values} />;
}

function Result({ table: { view, names, session, seats } }: TableProps) {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus({ preventScroll: true }), []);
  const rematch = async () => {
    try {
      if (!session.latest.rematch) await session.offerRematch();
      const id = session.latest.rematch;
      if (id) navigate(tableAddress({ id, mode: "entered" }));
    } catch (error) {
      notify(reasonOf(error));
    }
  };
  return (
    <>
      <h2 class="keeper-result" ref={heading} tabIndex={-1}>
        {headline(view, names)}
      </h2>
      <div class="keeper-ending">
        {/* In High Dice the break decides who starts, so the next game has to be asked about. */}
        {view.game === "knucklebones" && seats.length > 0 ? (
          <Button kind="primary" icon="again" onClick={rematch}>
            {t("Rematch")}
          </Button>
        ) : (
          <Button kind="primary" icon="again" href={`/scorekeeper?game=${view.game}`}>
            {t("New game")}
          </Button>
        )}
        <Button icon="chart" href={`/review/${view.id}`}>
          {t("Review")}
        </Button>
      </div>
    </>
  );
}
