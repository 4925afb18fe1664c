/** What just happened and what to do now, for the eye and for a screen reader. */

import type { ComponentChildren } from "preact";
import type { TableEvent, Update } from "../api/types";
import { COLUMN_NAMES } from "../pieces/Boards";
import type { Table, TableProps } from "../table/hooks";
import { Name } from "../table/Name";
import { agree, capitalised } from "../table/wording";

export function Status({ table, news }: TableProps & { news: TableEvent | null }) {
  const subject = (seat: number) =>
    isYou(table, seat) ? "You" : <Name table={table} seat={seat} />;
  return (
    <div class="turn-status">
      <p class="turn-news">
        {news && "seat" in news && subject(news.seat)}
        {news && told(news, table)}
      </p>
      <p class="turn-prompt">{prompt(table)}</p>
    </div>
  );
}

export function spoken({ event, view }: Update, table: Table): string | undefined {
  const words = told(event, table);
  if (!words || !("seat" in event)) return words;
  const sentence = (isYou(table, event.seat) ? "You" : table.names[event.seat]) + words;
  if (event.type !== "placed") return sentence;
  const totals = [table.near, 1 - table.near].map((s) => `${table.names[s]} ${view.scores[s]}`);
  const next = !view.over && isYou(table, view.turn) ? " Your turn." : "";
  return `${sentence} ${totals.join(", ")}.${next}`;
}

/** The sentence about an event, less its subject. */
function told(event: TableEvent, table: Table): string | undefined {
  switch (event.type) {
    case "started":
      return isYou(table, event.seat)
        ? " go first."
        : agree(table.names[event.seat], " goes first.", " go first.");
    case "rolled":
      return ` rolled a ${event.die}.`;
    case "undone":
      return "The move was taken back.";
    case "placed": {
      const destroyed = ["", "one", "two", "three"][event.destroyed];
      const blow = destroyed && ` and destroyed ${destroyed}`;
      return ` put a ${event.die} in column ${COLUMN_NAMES[event.column]}${blow}.`;
    }
  }
}

function prompt(table: Table): ComponentChildren {
  const { view, seats, playing, held } = table;
  if (view.over) return "The game is over";
  if (view.first === null) return view.waiting ? "Waiting for a player" : "";
  const name = <Name table={table} seat={view.turn} />;
  const die = view.knucklebones?.die;
  if (!seats.includes(view.turn))
    return (
      <>
        {name} {die ? `rolled a ${die}` : agree(table.names[view.turn], "rolls…", "roll…")}
      </>
    );
  if (playing?.event.type === "rolled") return "Rolling…";
  if (!held && !table.canAct) return die ? "Placing…" : "";
  const task = held ? "throw the die" : `choose a column for your ${die}`;
  return seats.length > 1 ? (
    <>
      {name}, {task}
    </>
  ) : (
    capitalised(task)
  );
}

function isYou({ seats }: Table, seat: number): boolean {
  return seats.length === 1 && seats[0] === seat;
}
