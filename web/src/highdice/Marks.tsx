import type { Point } from "../scene/lens";
import { paint } from "../shell/colours";
import { type Store, useStore } from "../shell/store";
import type { Table } from "../table/hooks";
import { EdgeRail, Halo, PullMarks, ShotMarks } from "./AimMarks";
import type { Shot } from "./aim";
import type { Board } from "./board/board";
import { puckOf, TOSS_PUCK } from "./board/picture";
import { useFrames } from "./board/useBoard";
import type { Aim } from "./useAim";

interface Props {
  table: Table;
  board: Board;
  aim: Aim | null;
  theirAim: Store<Shot | null>;
  pull: { from: Point; to: Point } | null;
  /** The fallen die that is being decided. */
  die?: number;
}

/** All that is drawn over the table. It is SVG, so aiming costs no frame of the scene. */
export function Marks({ table, board, aim, theirAim, pull, die }: Props) {
  useFrames(board);
  const { view, playing, held, colours, seats } = table;
  const seat = view.turn;
  const mine = aim && !playing && seats.includes(seat) ? aim : null;
  const shot = useStore(theirAim) ?? mine?.shot ?? (mine?.fine ? mine.start : null);
  const waiting = playing && playing.event.type !== "settled" ? [] : (view.highdice?.fallen ?? []);
  const rolling = playing?.event.type === "settled" && playing.event.rolled;
  return (
    <svg class="hd-marks" style={held ? undefined : paint(colours[seat])} aria-hidden="true">
      {held && <Halo board={board} piece={TOSS_PUCK} />}
      {mine && mine.edge !== null && !pull && (
        <EdgeRail board={board} seat={seat} free={mine.free} />
      )}
      {aim && !playing && !shot && <Halo board={board} piece={puckOf(seat)} />}
      {shot && <ShotMarks board={board} seat={seat} shot={shot} />}
      {mine?.target && <Halo board={board} piece={mine.target.id} />}
      {pull && <PullMarks {...pull} />}
      {!rolling &&
        waiting.map(({ id }) => <Halo key={id} board={board} piece={id} quiet={id !== die} />)}
    </svg>
  );
}
