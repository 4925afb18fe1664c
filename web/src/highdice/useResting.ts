import { useLayoutEffect } from "preact/hooks";
import type { Table } from "../table/hooks";
import type { Board } from "./board/board";
import { isDie, layoutOf, type Placed, puckOf } from "./board/picture";
import { overview } from "./board/subjects";
import { showing } from "./showing";

/** While nothing is being played, the board shows the view, with the `puck` that is to be flicked. */
export function useResting(
  { view, playing, held }: Table,
  board: Board | null,
  busy: boolean,
  puck?: Placed,
) {
  const game = view.highdice;
  const resting = board && game?.area && !playing && !held && !busy;
  useLayoutEffect(() => {
    if (!resting || !game.area) return;
    const layout = layoutOf(game.area.pieces);
    const off = ({ at }: Placed) =>
      Math.max(Math.abs(at[0]), Math.abs(at[2])) > board.geometry.area / 2;
    for (const [piece, placed] of layout) {
      // A die that a gamble sends back waits where it was seen to land.
      const shown = board.layout.get(piece);
      const waits = isDie(piece) && off(placed) && !game.fallen.some(({ id }) => id === piece);
      if (waits && shown && off(shown)) layout.set(piece, shown);
    }
    if (puck) layout.set(puckOf(view.turn), puck);
    board.lay(layout);
    const outside = [...layout.values()].filter(off).map(({ at }) => at);
    board.look(overview(board.geometry, outside), showing());
  }, [board, resting, view, String(puck?.at)]);
}
