import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { paint } from "../shell/colours";
import type { Table } from "../table/hooks";
import { wasClicked } from "../ui/focus";
import { announce } from "../ui/Notices";
import { Puck } from "./Plate";
import { promptOf } from "./prompt";

interface Props {
  table: Table;
  /** In place of the usual hint. */
  hint?: ComponentChildren;
  /** To stand beside the headline. */
  beside?: ComponentChildren;
  /** Where focus goes when its control goes away and none follows. */
  refuge: { current: HTMLElement | null };
  children: ComponentChildren;
}

/** Whose turn it is, what to do, and the controls to do it with. */
export function Dock({ table, hint, beside, refuge, children }: Props) {
  const { view, canAct, held, last, colours } = table;
  const prompt = promptOf(table);
  const open = canAct || held !== null;
  const started = Boolean(view.highdice?.area) && !view.over;
  useEffect(() => void (open && announce(prompt.headline)), [open, last]);
  const said = hint ?? prompt.hint;
  return (
    <div
      class="hd-dock"
      ref={useKeptFocus(refuge)}
      style={started ? paint(colours[view.turn]) : undefined}
    >
      <div class="hd-prompt" data-crowded={beside ? "" : undefined}>
        <h2>
          {started && <Puck seat={view.turn} />}
          <span>{prompt.headline}</span>
        </h2>
        {beside}
      </div>
      {said && <p class="hd-hint">{said}</p>}
      {children}
    </div>
  );
}

function useKeptFocus(refuge: Props["refuge"]) {
  const dock = useRef<HTMLDivElement>(null);
  const focused = document.activeElement;
  const inDock = dock.current?.contains(focused);
  useLayoutEffect(() => {
    if (!inDock || focused?.isConnected) return;
    const next = dock.current?.querySelector<HTMLElement>("select, .hd-choice");
    (next && !wasClicked(focused) ? next : refuge.current)?.focus({ preventScroll: true });
  });
  return dock;
}
