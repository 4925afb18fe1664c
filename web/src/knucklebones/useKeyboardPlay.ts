import type { RefObject } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import type { Table } from "../table/hooks";
import { focusOwns } from "../ui/focus";

const COLUMN_KEYS = ["1a", "2b", "3c"];
const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };
const OPEN_COLUMNS = 'button.column[aria-disabled="false"]';

/** Play by keys from anywhere on the page. The focus follows the turn for those who use it. */
export function useKeyboardPlay(
  table: Table,
  root: RefObject<HTMLElement | null>,
  place: (column: number) => void,
): void {
  const { session, held, canAct } = table;
  const byKeyboard = useRef(false);
  const openColumns = () => [...(root.current?.querySelectorAll<HTMLElement>(OPEN_COLUMNS) ?? [])];

  function press(event: KeyboardEvent): void {
    const target = event.target as HTMLElement;
    const modified = event.ctrlKey || event.metaKey || event.altKey;
    if (modified || document.querySelector("dialog[open]") || table.view.over) return;
    const atTable = target.closest(".boards, .lid");
    if (!atTable && focusOwns(event)) return;
    byKeyboard.current = true;
    const key = event.key.toLowerCase();
    const column = COLUMN_KEYS.findIndex((keys) => key.length === 1 && keys.includes(key));
    const go = key === "r" || key === " " || key === "enter";
    // A key that throws or skips must not go on to press the column that then takes the focus,
    // nor the button that was clicked last.
    if (go && (event.repeat || !canAct || !atTable)) event.preventDefault();
    if (event.repeat) return;
    if (table.playing && (go || column >= 0 || key === "escape")) session.skip();
    else if (held && go) session.release();
    else if (column >= 0) place(column);
    else if (event.key in STEPS && canAct) {
      const columns = openColumns();
      columns.at((columns.indexOf(target) + STEPS[event.key]) % columns.length)?.focus();
    }
  }

  useLayoutEffect(() => {
    const listening = new AbortController();
    const byPointer = () => {
      byKeyboard.current = false;
    };
    addEventListener("keydown", press, listening);
    addEventListener("pointerdown", byPointer, listening);
    return () => listening.abort();
  });

  useEffect(() => {
    const focused = document.activeElement;
    if (!byKeyboard.current || !focused?.matches("body, h1, .column, .lid")) return;
    if (held) root.current?.querySelector<HTMLElement>(".lid")?.focus();
    else if (canAct && !focused.matches(OPEN_COLUMNS)) openColumns()[0]?.focus();
  }, [held, canAct]);
}
