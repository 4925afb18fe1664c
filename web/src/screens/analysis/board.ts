/** The state of the analysis board. All of it is in the address, so every position has a link. */

import { useRef } from "preact/hooks";
import { reasonOf } from "../../api/errors";
import {
  analyse,
  analysisAddress,
  type Dice,
  EMPTY,
  readDice,
  unscored,
  writeDice,
} from "../../coach/positions";
import { t } from "../../shell/language";
import { address, navigate } from "../../shell/router";
import { notify } from "../../ui/Notices";

export interface Board {
  /** As `mover:opponent`. */
  position: string;
  die: number | null;
  /** The side on turn: 0 is at the bottom. */
  mover: number;
}

/** The board that follows, or undefined to leave it as it is. */
type Step = (board: Board) => Board | undefined | Promise<Board | undefined>;

export const ERASER = 0;

export function readBoard(query: URLSearchParams): Board {
  return {
    position: mended(query.get("position")?.trim() || EMPTY),
    die: Number(query.get("die")?.match(/^[1-6]$/)?.[0]) || null,
    mover: Number(query.get("mover") === "far"),
  };
}

/** Chat programs drop a full stop from the end of a link, or take that of the sentence into it. */
function mended(position: string): string {
  return position.replace(/\/$/, "/.").replace(/([1-6.])\.$/, "$1");
}

/** Swap a pair between the order of `position` and the order of the sides, either way. */
export function bySide<Item>(pair: readonly Item[], mover: number): Item[] {
  return [pair[mover], pair[1 - mover]];
}

export function diceOf({ position, mover }: Board): Dice {
  return bySide(readDice(position), mover);
}

export function withDice(board: Board, dice: Dice, mover = board.mover): Board {
  return { position: writeDice(bySide(dice, mover)), die: null, mover };
}

/**
 * Changes to the board, which can be undone. They leave the browser's history alone, so Back leaves
 * the board. Each waits for the one before, so no press is lost while the host answers.
 */
export function useChanges() {
  const earlier = useRef<Board[]>([]).current;
  const queue = useRef(Promise.resolve());
  const inTurn = (step: Step) => {
    queue.current = queue.current.then(async () => {
      const next = await step(readBoard(address.value.searchParams));
      if (!next || !address.value.pathname.startsWith("/analysis")) return;
      navigate(analysisAddress(next.position, next.die, next.mover === 1), { replace: true });
    });
  };
  return {
    canUndo: earlier.length > 0,
    roll: (die: number) => inTurn((board) => ({ ...board, die })),
    undo: () => inTurn(() => earlier.pop()),
    change: (step: Step) =>
      inTurn(async (board) => {
        const next = await step(board);
        if (next) earlier.push(board);
        return next;
      }),
  };
}

export async function place({ position, die, mover }: Board, column: number) {
  if (!die) return refuse(t("First press the die that was rolled."));
  const analysis = await analyse(position).catch((error) => refuse(reasonOf(error)));
  const after = analysis?.rolls[die - 1]?.columns[column]?.after;
  return after && { position: after.text, die: null, mover: 1 - mover };
}

/**
 * Add a die to a column, with no regard to the rules. The `ERASER` takes away the die in `row`, or
 * the last one where no row was pressed.
 */
export function alter(board: Board, side: number, column: number, die: number, row?: number) {
  const dice = diceOf(board);
  const held = dice[side][column];
  if (die !== ERASER && !unscored(dice)[side][column].room)
    return refuse(t("That column is full."));
  const gone = row ?? held.length - 1;
  if (die === ERASER && !held[gone]) return refuse(t("There is no die there."));
  const altered = die === ERASER ? held.toSpliced(gone, 1) : [...held, die];
  return withDice(board, dice.with(side, dice[side].with(column, altered)));
}

function refuse(reason: string): undefined {
  notify(reason);
}
