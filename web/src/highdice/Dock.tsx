import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { paint } from "../shell/colours";
import type { Table } from "../table/hooks";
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

const LONGEST_TAP_MS = 700;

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
      onClickCapture={useStrayTapGuard([open, last])}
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
    (next ?? refuge.current)?.focus({ preventScroll: true });
  });
  return dock;
}

/** The tap that skips an animation must not also press the choice that comes up under it. */
function useStrayTapGuard(changes: unknown[]) {
  const times = useRef({ pressed: -Infinity, offered: 0 }).current;
  useLayoutEffect(() => {
    times.offered = performance.now();
  }, changes);
  useLayoutEffect(() => {
    const note = () => Object.assign(times, { pressed: performance.now() });
    addEventListener("pointerdown", note, true);
    return () => removeEventListener("pointerdown", note, true);
  }, []);
  return (click: MouseEvent) => {
    const early =
      times.pressed <= times.offered && click.timeStamp < times.pressed + LONGEST_TAP_MS;
    if (click.detail && early) click.stopPropagation();
  };
}
