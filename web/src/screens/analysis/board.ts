/** The state of the analysis board. All of it is in the address, so every position has a link. */

import { useRef } from "preact/hooks";
import { analysisAddress, type Dice, EMPTY, readDice, writeDice } from "../../coach/positions";
import { navigate } from "../../shell/router";

export interface Board {
  /** As `mover:opponent`. */
  position: string;
  die: number | null;
  /** The side on turn: 0 is at the bottom. */
  mover: number;
}

export function readBoard(query: URLSearchParams): Board {
  return {
    position: query.get("position")?.trim() || EMPTY,
    die: Number(query.get("die")?.match(/^[1-6]$/)?.[0]) || null,
    mover: Number(query.get("mover") === "far"),
  };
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

export function showBoard({ position, die, mover }: Board): void {
  navigate(analysisAddress(position, die, mover === 1), { replace: true });
}

/** Changes that can be undone. They leave the browser's history alone: Back leaves the board. */
export function useChanges(board: Board) {
  const earlier = useRef<Board[]>([]).current;
  return {
    canUndo: earlier.length > 0,
    change(next: Board, from = board) {
      earlier.push(from);
      showBoard(next);
    },
    undo() {
      const last = earlier.pop();
      if (last) showBoard(last);
    },
  };
}
