/** The Knucklebones table: two boards, the players' totals, and the lid to throw in. */

import "./knucklebones.css";
import { useRef, useState } from "preact/hooks";
import type { EventOf } from "../api/types";
import { ComboTable } from "../help/ComboTable";
import { Boards, type Highlight } from "../pieces/Boards";
import { Die } from "../pieces/Die";
import { t } from "../shell/language";
import { pause } from "../shell/pace";
import { useSettings } from "../shell/settings";
import { playCue } from "../shell/sound";
import { type TableProps, useAnimator } from "../table/hooks";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { announce } from "../ui/Notices";
import { Lid, type Thrower } from "./Lid";
import { Plaque } from "./Plaque";
import { showPlacing } from "./placing";
import { Status, spoken } from "./Status";
import { useKeyboardPlay } from "./useKeyboardPlay";

export default function Knucklebones({ table }: TableProps) {
  const { view, session, seats, near, canAct, notes } = table;
  const { autoRoll } = useSettings();
  const root = useRef<HTMLDivElement>(null);
  const thrower = useRef<Thrower>(null);
  const [news, setNews] = useState<EventOf<"placed" | "started" | "undone"> | null>(null);
  const [combosOpen, setCombosOpen] = useState(false);

  useAnimator(session, {
    holds: ({ event }) => event.type === "rolled" && seats.includes(event.seat) && !autoRoll,
    async play(update, _, signal) {
      const { event } = update;
      if (event.type === "rolled") {
        if (!seats.includes(event.seat) || autoRoll) await pause(400, signal);
        await thrower.current?.throw(update, signal);
        // A watcher, or the opponent of a bot, needs time to read the die.
        if (!seats.includes(event.seat)) await pause(350, signal);
      }
      if (event.type === "placed" && root.current) {
        const move = update.view.knucklebones?.last_move;
        if (move)
          await showPlacing(root.current, event.seat, move, thrower.current?.take(), signal);
        if (view.policy.online && seats.includes(1 - event.seat) && document.hidden)
          playCue("turn");
      }
      if (event.type === "placed" || event.type === "started" || event.type === "undone") {
        setNews(event);
      }
      const words = spoken(update, table);
      if (words) announce(words);
    },
  });

  const game = view.knucklebones;
  const open = canAct
    ? view.legal.flatMap((move) => (move.type === "place" ? move.column : []))
    : [];
  const place = (column: number) => open.includes(column) && session.act({ type: "place", column });
  useKeyboardPlay(table, root, place);
  if (!game) return null;

  const highlights: Highlight[] = [];
  if (news?.type === "placed") highlights.push({ ...news, kind: "last" });
  for (const column of (canAct && notes.bestColumns) || []) {
    highlights.push({ seat: view.turn, column, kind: "best" });
  }
  if (table.sending?.type === "place" && !table.playing && seats.includes(view.turn)) {
    highlights.push({ seat: view.turn, column: table.sending.column, kind: "chosen" });
  }
  return (
    <div class="knucklebones" ref={root} data-over={view.over || undefined} data-means={game.moves}>
      <Plaque table={table} seat={1 - near} news={news} />
      <Plaque table={table} seat={near} news={news} />
      <Boards
        boards={game.boards}
        near={near}
        colours={table.colours}
        names={table.names}
        turn={view.over || view.first === null ? undefined : view.turn}
        previews={canAct ? game.previews : []}
        notes={canAct ? notes.columns : []}
        highlights={highlights}
        seated={seats}
        open={open}
        onPress={place}
      />
      <Status table={table} news={news} />
      <Lid table={table} thrower={thrower} />
      <div class="beside-lid">
        {game.die && !view.over && table.playing?.event.type !== "placed" && (
          <p class="roll" key={game.moves}>
            <Die value={game.die} colour={table.colours[view.turn]} />
            {
              // Translators: counts the rolls of a game, as in "Roll 7".
              t("Roll {number}", { number: game.moves + 1 })
            }
          </p>
        )}
        <Button kind="quiet" icon="grid" onClick={() => setCombosOpen(true)}>
          {t("Combos")}
        </Button>
      </div>
      {combosOpen && (
        <Dialog title={t("Combos")} onClose={() => setCombosOpen(false)}>
          <ComboTable />
        </Dialog>
      )}
    </div>
  );
}
