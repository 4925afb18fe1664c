/** What the player may do with the camera: turn it, look from above, see the last shot again. */

import { useLayoutEffect, useState } from "preact/hooks";
import type { EventOf } from "../api/types";
import type { Table } from "../table/hooks";
import type { Board } from "./board/board";
import { replay } from "./board/moves";
import { replaying, showing } from "./showing";

export type Camera = ReturnType<typeof useCamera>;

export function useCamera(
  { session, playing }: Table,
  board: Board | null,
  shot?: EventOf<"flicked">,
) {
  const [, redraw] = useState({});
  const [running, setRunning] = useState<AbortController | null>(null);
  const stop = () => running?.abort();
  // The game does not wait for a replay.
  useLayoutEffect(() => (running ? session.onUpdate(stop) : undefined), [running]);
  useLayoutEffect(() => stop, [running]);

  function move(changes: Partial<Pick<Board, "yaw" | "above">>) {
    if (board) Object.assign(board, changes).look(undefined, showing());
    redraw({});
  }

  return {
    yaw: board?.yaw ?? 0,
    above: board?.above ?? false,
    turn: (quarters: number) => move({ yaw: (board?.yaw ?? 0) + (quarters * Math.PI) / 2 }),
    tilt: () => move({ above: !board?.above }),
    canReplay: Boolean(board && shot && !playing),
    replaying: running !== null,
    stop,
    async replay() {
      if (running || !board || !shot || playing) return stop();
      const skip = new AbortController();
      const layout = new Map(board.layout);
      skip.signal
        .addEventListener("abort", () => board.lay(layout));
      setRunning(skip);
      await replay(board, shot, replaying(skip.signal));
      setRunning(null);
    },
  };
}
