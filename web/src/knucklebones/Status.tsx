/** What just happened and what to do now, on the screen and for a screen reader. */

import type { ComponentChildren } from "preact";
import type { TableEvent, Update } from "../api/types";
import { COLUMN_NAMES } from "../pieces/Boards";
import { mark, rich, t } from "../shell/language";
import type { Table, TableProps } from "../table/hooks";
import { Name } from "../table/Name";
import { isYou } from "../table/wording";

/** By the number of dice that the move destroyed. */
const YOU_PLACED = [
  mark("You put a {die} in column {column}."),
  mark("You put a {die} in column {column} and destroyed one."),
  mark("You put a {die} in column {column} and destroyed two."),
  mark("You put a {die} in column {column} and destroyed three."),
];
const NAME_PLACED = [
  mark("{name} put a {die} in column {column}."),
  mark("{name} put a {die} in column {column} and destroyed one."),
  mark("{name} put a {die} in column {column} and destroyed two."),
  mark("{name} put a {die} in column {column} and destroyed three."),
];

export function Status({ table, news }: TableProps & { news: TableEvent | null }) {
  const report = news && reportOf(news, table);
  const name = news && "seat" in news && <Name table={table} seat={news.seat} />;
  return (
    <div class="turn-status">
      <p class="turn-news">{report && rich(report.message, { ...report.values, name })}</p>
      <p class="turn-prompt">{prompt(table)}</p>
    </div>
  );
}

export function spoken({ event, view }: Update, table: Table): string | undefined {
  const report = reportOf(event, table);
  if (!report) return undefined;
  const { names, near } = table;
  const name = "seat" in event ? names[event.seat] : "";
  const sentences = [t(report.message, { ...report.values, name })];
  if (event.type === "placed") {
    sentences.push(
      t("{name} {score}, {other} {otherScore}.", {
        name: names[near],
        score: view.scores[near],
        other: names[1 - near],
        otherScore: view.scores[1 - near],
      }),
    );
    if (!view.over && playsAlone(table, view.turn)) sentences.push(t("Your turn."));
  }
  return sentences.join(" ");
}

/** The message about an event, and its arguments other than the player's `name`. */
function reportOf(
  event: TableEvent,
  table: Table,
): { message: string; values?: Record<string, string | number> } | undefined {
  const you = "seat" in event && (playsAlone(table, event.seat) || isYou(table.names[event.seat]));
  switch (event.type) {
    case "started":
      return { message: you ? mark("You go first.") : mark("{name} goes first.") };
    case "rolled":
      return {
        message: you ? mark("You rolled a {die}.") : mark("{name} rolled a {die}."),
        values: { die: event.die },
      };
    case "undone":
      return { message: mark("The move was taken back.") };
    case "placed":
      return {
        message: (you ? YOU_PLACED : NAME_PLACED)[event.destroyed],
        values: { die: event.die, column: COLUMN_NAMES[event.column] },
      };
  }
}

function prompt(table: Table): ComponentChildren {
  const { view, seats, playing, held } = table;
  if (view.over) return t("The game is over");
  if (view.first === null) return view.waiting ? t("Waiting for a player") : "";
  const name = <Name table={table} seat={view.turn} />;
  const die = view.knucklebones?.die ?? 0;
  if (!seats.includes(view.turn)) {
    if (isYou(table.names[view.turn]))
      return die ? t("You rolled a {die}", { die }) : t("You roll…");
    return die ? rich("{name} rolled a {die}", { name, die }) : rich("{name} rolls…", { name });
  }
  if (playing?.event.type === "rolled") return t("Rolling…");
  if (!held && !table.canAct) return die ? t("Placing…") : "";
  if (seats.length === 1) {
    return held ? t("Throw the die") : t("Choose a column for your {die}", { die });
  }
  return held
    ? rich("{name}, throw the die", { name })
    : rich("{name}, choose a column for your {die}", { name, die });
}

/** Whether this seat, and no other, is played from this device. */
function playsAlone({ seats }: Table, seat: number): boolean {
  return seats.length === 1 && seats[0] === seat;
}
