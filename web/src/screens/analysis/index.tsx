/** `/analysis?position=414/./66:5/33/.&die=4`: any Knucklebones position, played on for both. */

import "./analysis.css";
import { useEffect, useState } from "preact/hooks";
import { ChanceBar, columnChances } from "../../coach/Chances";
import { type Analysis, analyse, columnsOf, EMPTY, useAnalysis } from "../../coach/positions";
import { forPlayer } from "../../coach/wording";
import { Boards, COLUMN_NAMES } from "../../pieces/Boards";
import { DIE_VALUES } from "../../pieces/faces";
import { paint } from "../../shell/colours";
import type { ScreenProps } from "../../shell/router";
import { seatColours } from "../../shell/settings";
import { Button } from "../../ui/Button";
import { Choice } from "../../ui/Choice";
import { Page } from "../../ui/Page";
import { useKeys } from "../../ui/useKeys";
import { alter, bySide, diceOf, ERASER, place, readBoard, useChanges, withDice } from "./board";
import { DicePicker } from "./DicePicker";
import { PositionDialog } from "./PositionDialog";

const NAMES = ["You", "Opponent"];
const MODES = [
  [false, "Play on"],
  [true, "Set up"],
] as const;

export default function AnalysisBoard({ query }: ScreenProps) {
  const board = readBoard(query);
  const { position, die, mover } = board;
  const { roll, change, undo, canUndo } = useChanges();
  const [editing, setEditing] = useState(false);
  const [brush, setBrush] = useState(1);
  const [sharing, setSharing] = useState(false);
  const { value: analysis, error } = useAnalysis(position);
  const advice = die && !editing ? analysis?.rolls[die - 1] : undefined;
  const dice = diceOf(board);
  const scores = analysis && bySide(analysis.position.column_scores, mover);
  const colours = seatColours();

  // With the positions that may follow at hand, the next roll is answered at once.
  useEffect(() => {
    for (const option of advice?.columns ?? []) if (option) analyse(option.after.text);
  }, [advice]);

  const pick = editing ? setBrush : roll;
  const press = (column: number, side = mover, row?: number) =>
    change((board) => (editing ? alter(board, side, column, brush, row) : place(board, column)));
  const open = (position: string) =>
    change((board) =>
      position === board.position ? undefined : { ...board, position, die: null },
    );
  const clear = () => change(() => ({ position: EMPTY, die: null, mover: 0 }));
  useKeys({
    ...Object.fromEntries(DIE_VALUES.map((value) => [value, () => pick(value)])),
    ...Object.fromEntries(COLUMN_NAMES.map((name, at) => [name.toLowerCase(), () => press(at)])),
    backspace: undo,
  });

  const chance = advice?.chance ?? analysis?.chance;
  const ahead = advice?.columns[advice.best]?.after ?? analysis?.position;
  const drawn = ahead?.over && ahead.winner === null;
  const tools = (
    <>
      <Button kind="quiet" icon="undo" label="Undo" disabled={!canUndo} onClick={undo} />
      <Button kind="quiet" icon="trash" label="Clear both boards" onClick={clear} />
      <Button
        kind="quiet"
        icon="link"
        label="Link to this position"
        onClick={() => setSharing(true)}
      />
    </>
  );
  return (
    <Page title="Analysis board" layout="full" class="analysis" tools={tools}>
      <div class="analysis-table felt">
        <div class="with-notes" data-unscored={!scores || undefined}>
          <Boards
            boards={columnsOf(dice, scores)}
            names={["the near player", "the opponent"]}
            seated={[0, 1]}
            turn={mover}
            die={die}
            previews={advice?.columns.flatMap((option) =>
              option ? { ...option, ends: option.after.over } : [],
            )}
            notes={advice && columnChances(advice)}
            highlights={advice && [{ seat: mover, column: advice.best, kind: "best" }]}
            pressBoth={editing}
            onPress={press}
          />
        </div>
        {NAMES.map((name, side) => (
          <div key={name} class="analysis-side" data-side={side} style={paint(colours[side])}>
            {name}
            <b>{analysis ? bySide(analysis.position.scores, mover)[side] : "–"}</b>
            <button
              type="button"
              aria-pressed={side === mover}
              onClick={() =>
                side === mover || change(() => ({ ...withDice(board, dice, side), die }))
              }
            >
              <span class="unseen">{name}: </span>
              {side === mover ? "to move" : "give turn"}
            </button>
          </div>
        ))}
      </div>
      <div class="analysis-controls">
        <ChanceBar
          chance={chance === undefined ? undefined : forPlayer(mover, chance)}
          drawn={drawn}
          names={NAMES}
          colours={colours}
        />
        <p class={error ? "analysis-says error" : "analysis-says"} role="status">
          {error ?? advice?.sentence ?? instruction(editing, brush, mover, analysis)}
        </p>
        <DicePicker
          label={editing ? "Die to add" : "The roll"}
          value={editing ? brush : die}
          colour={editing ? undefined : colours[mover]}
          eraser={editing}
          onPick={pick}
        />
        <Choice label="Mode" options={MODES} value={editing} onChange={setEditing} />
        <p class="hint analysis-keys">
          Keys: 1 to 6 for a die, A B C for a column, Backspace to undo.
        </p>
      </div>
      {sharing && (
        <PositionDialog position={position} onOpen={open} onClose={() => setSharing(false)} />
      )}
    </Page>
  );
}

function instruction(editing: boolean, brush: number, mover: number, analysis?: Analysis): string {
  if (editing && brush === ERASER) return "Press a die to take it away.";
  if (editing)
    return `Press each column that holds a ${brush}, on either board. Then pick another die.`;
  if (analysis?.position.over) {
    const { winner, scores } = analysis.position;
    const result = winner === null ? "a draw" : winner === mover ? "you win" : "the opponent wins";
    return `A board is full, so the game is over: ${result}, ${Math.max(...scores)} to ${Math.min(...scores)}.`;
  }
  return mover
    ? "What did the opponent roll? Press that die, then the column it went in."
    : "What did you roll? Press that die to see its best column.";
}
