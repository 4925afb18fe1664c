/** The end of a game: who won and why, and what to do next. */

import { useEffect, useRef, useState } from "preact/hooks";
import { paint } from "../shell/colours";
import { playCue } from "../shell/sound";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { announce } from "../ui/Notices";
import { DiceCheck } from "./DiceCheck";
import type { TableProps } from "./hooks";
import { Name } from "./Name";
import { Rematch } from "./Rematch";
import { agree } from "./wording";

export function Result({ table }: TableProps) {
  const { view, seats, near, notes } = table;
  const [open, setOpen] = useState<"result" | "check" | null>("result");
  const words = useRef<HTMLDivElement>(null);
  useEffect(() => {
    words.current?.focus({ preventScroll: true });
    if (!table.last) return;
    announce(Array.from(words.current?.children ?? [], (line) => line.textContent).join(" "));
    if (view.called_off) return;
    playCue(seats.length === 1 && view.winner === 1 - near ? "lose" : "win");
  }, []);
  if (!open) {
    return (
      <Button kind="primary" class="table-corner" icon="crown" onClick={() => setOpen("result")}>
        Result
      </Button>
    );
  }
  return (
    <section
      class="result panel"
      aria-label="Result"
      style={view.winner === null ? {} : paint(table.colours[view.winner])}
    >
      <div ref={words} tabIndex={-1}>
        <h2>
          <Headline table={table} />
        </h2>
        <p class="result-reason">
          <Reason table={table} />
        </p>
        <SeriesLine table={table} />
      </div>
      {notes.ending ?? (
        <>
          <Rematch table={table} />
          <div class="result-more">
            {!view.called_off && (
              <Button kind="quiet" icon="chart" href={`/review/${view.id}`}>
                Review
              </Button>
            )}
            {view.proof && (
              <Button kind="quiet" icon="shield" onClick={() => setOpen("check")}>
                Check the dice
              </Button>
            )}
          </div>
        </>
      )}
      <Button
        kind="quiet"
        icon="close"
        label="See the table"
        class="result-close"
        onClick={() => setOpen(null)}
      />
      {open === "check" && view.proof && (
        <DiceCheck table={table} proof={view.proof} onClose={() => setOpen("result")} />
      )}
    </section>
  );
}

function Headline({ table }: TableProps) {
  const { winner } = table.view;
  if (table.view.called_off) return <>Called off</>;
  if (winner === null) return <>A draw</>;
  if (table.seats.length === 1 && winner !== table.near) return <>Defeat</>;
  return (
    <>
      <Icon name="crown" />{" "}
      {table.seats.length === 1 ? (
        "Victory"
      ) : (
        <>
          <Name table={table} seat={winner} /> {agree(table.names[winner], "wins", "win")}
        </>
      )}
    </>
  );
}

function Reason({ table }: TableProps) {
  const { winner, scores, forfeit, game, turn } = table.view;
  if (table.view.called_off) {
    return (
      <>
        <Name table={table} seat={turn} />{" "}
        {table.view.clock ? "made no first move in time" : "stayed away"}, so this game counts for
        nothing.
      </>
    );
  }
  if (forfeit) {
    return (
      <>
        <Name table={table} seat={forfeit.loser} />{" "}
        {forfeit.reason === "resign" ? "resigned" : "ran out of time"}.
      </>
    );
  }
  const filled = table.view.knucklebones?.boards.findIndex((board) =>
    board.every(({ dice }) => dice.length === board.length),
  );
  return (
    <>
      {game === "highdice" ? (
        "No die is left"
      ) : (
        <>
          <Name table={table} seat={filled ?? turn} /> filled the board
        </>
      )}
      {winner === null && `, and both have ${scores[0]}.`}
      {winner !== null && (
        <>
          {game === "knucklebones" && filled !== winner
            ? ", but "
            : game === "highdice"
              ? ", and "
              : " and "}
          {filled !== winner && <Name table={table} seat={winner} within />} won, {scores[winner]}{" "}
          to {scores[1 - winner]}.
        </>
      )}
    </>
  );
}

function SeriesLine({ table }: TableProps) {
  const { best_of, wins, winner } = table.view.series;
  if (best_of === 1 && wins[0] + wins[1] < 2) return null;
  const ahead = Number(wins[1] > wins[0]);
  const score = `${wins[ahead]}–${wins[1 - ahead]}`;
  const series = best_of > 1 ? ` the best of ${best_of},` : "";
  const verb = series && winner !== null ? "take" : "lead";
  if (wins[0] === wins[1]) return <p class="result-series">Level in games, {score}.</p>;
  return (
    <p class="result-series">
      <Name table={table} seat={ahead} /> {verb}
      {agree(table.names[ahead], "s", "")}
      {series} {score}.
    </p>
  );
}
