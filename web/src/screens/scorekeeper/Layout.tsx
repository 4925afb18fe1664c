import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { reasonOf } from "../../api/client";
import { paint } from "../../shell/colours";
import { navigate } from "../../shell/router";
import { useStore } from "../../shell/store";
import { tableAddress } from "../../table/create";
import type { Table, TableProps } from "../../table/hooks";
import { Button } from "../../ui/Button";
import { notify } from "../../ui/Notices";
import { faceToFace } from "./facing";
import type { Step } from "./hooks";
import { Instruction } from "./Instruction";
import { Does } from "./parts";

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
        {!view.over && !entering && <p class="hint">The score is kept on another device.</p>}
      </div>
      <div class="keeper-position">{props.position}</div>
    </div>
  );
}

function Result({ table: { view, names, session, seats } }: TableProps) {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus({ preventScroll: true }), []);
  const { winner, scores } = view;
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
        {winner === null ? (
          `A draw, ${scores[0]} all`
        ) : (
          <>
            <Does name={names[winner]} verb="win" />
            {!view.forfeit && `, ${scores[winner]} to ${scores[1 - winner]}`}
          </>
        )}
      </h2>
      <div class="keeper-ending">
        {/* In High Dice the break decides who starts, so the next game has to be asked about. */}
        {view.game === "knucklebones" && seats.length > 0 ? (
          <Button kind="primary" icon="again" onClick={rematch}>
            Rematch
          </Button>
        ) : (
          <Button kind="primary" icon="again" href={`/scorekeeper?game=${view.game}`}>
            New game
          </Button>
        )}
        <Button icon="chart" href={`/review/${view.id}`}>
          Review
        </Button>
      </div>
    </>
  );
}
