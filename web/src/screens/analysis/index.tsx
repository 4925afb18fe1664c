/** `/analysis?position=414/./66:5/33/.&die=4`: any Knucklebones position, played on for both. */

import "./analysis.css";
import { useEffect, useState } from "preact/hooks";
import { ChanceBar, columnChances } from "../../coach/Chances";
import { type Analysis, analyse, EMPTY, unscored, useAnalysis } from "../../coach/positions";
import { forPlayer } from "../../coach/wording";
import { unseen } from "../../help/tags";
import { Boards, COLUMN_NAMES } from "../../pieces/Boards";
import { DIE_VALUES } from "../../pieces/faces";
import { paint } from "../../shell/colours";
import { mark, rich, t } from "../../shell/language";
import type { ScreenProps } from "../../shell/router";
import { seatColours } from "../../shell/settings";
import { Button } from "../../ui/Button";
import { Choice } from "../../ui/Choice";
import { Page } from "../../ui/Page";
import { useKeys } from "../../ui/useKeys";
import { alter, bySide, diceOf, ERASER, place, readBoard, useChanges, withDice } from "./board";
import { DicePicker } from "./DicePicker";
import { PositionDialog } from "./PositionDialog";

const NAMES = [t("You"), t("Opponent")];
/** By side. */
const TO_MOVE = [
  // Translators: only a screen reader says what stands in <unseen>.
  mark("<unseen>You: </unseen>to move"),
  mark("<unseen>Opponent: </unseen>to move"),
];
const GIVE_TURN = [
  // Translators: a button that makes it this player's turn.
  mark("<unseen>You: </unseen>give turn"),
  mark("<unseen>Opponent: </unseen>give turn"),
];
const MODES = [
  [false, t("Play on")],
  [true, t("Set up")],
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
  const boards = analysis && bySide(analysis.position.columns, mover);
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
      <Button kind="quiet" icon="undo" label={t("Undo")} disabled={!canUndo} onClick={undo} />
      <Button kind="quiet" icon="trash" label={t("Clear both boards")} onClick={clear} />
      <Button
        kind="quiet"
        icon="link"
        label={t("Link to this position")}
        onClick={() => setSharing(true)}
      />
    </>
  );
  return (
    <Page title={t("Analysis board")} layout="full" class="analysis" tools={tools}>
      <div class="analysis-table felt">
        <div class="with-notes" data-unscored={!boards || undefined}>
          <Boards
            boards={boards ?? unscored(dice)}
            labels={[t("Board of the near player"), t("Board of the opponent")]}
            seated={[0, 1]}
            turn={mover}
            previews={advice?.columns.flatMap((option) => option?.preview ?? [])}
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
              {rich(side === mover ? TO_MOVE[side] : GIVE_TURN[side], { unseen })}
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
          label={editing ? t("Die to add") : t("The roll")}
          value={editing ? brush : die}
          colour={editing ? undefined : colours[mover]}
          eraser={editing}
          onPick={pick}
        />
        <Choice label={t("Mode")} options={MODES} value={editing} onChange={setEditing} />
        <p class="hint analysis-keys">
          {t("Keys: 1 to 6 for a die, A B C for a column, Backspace to undo.")}
        </p>
      </div>
      {sharing && (
        <PositionDialog position={position} onOpen={open} onClose={() => setSharing(false)} />
      )}
    </Page>
  );
}

function instruction(editing: boolean, brush: number, mover: number, analysis?: Analysis): string {
  if (editing && brush === ERASER) return t("Press a die to take it away.");
  if (editing) {
    return t("Press each column that holds a {die}, on either board. Then pick another die.", {
      die: brush,
    });
  }
  if (analysis?.position.over) {
    const { winner, scores } = analysis.position;
    const totals = { high: Math.max(...scores), low: Math.min(...scores) };
    if (winner === null)
      return t("A board is full, so the game is over: a draw, {high} to {low}.", totals);
    return winner === mover
      ? t("A board is full, so the game is over: you win, {high} to {low}.", totals)
      : t("A board is full, so the game is over: the opponent wins, {high} to {low}.", totals);
  }
  return mover
    ? t("What did the opponent roll? Press that die, then the column it went in.")
    : t("What did you roll? Press that die to see its best column.");
}
