import "./highdice.css";
import { useEffect } from "preact/hooks";
import type { Schemas } from "../api/types";
import type { Colour } from "../shell/colours";
import { t } from "../shell/language";
import { AimLine } from "./AimMarks";
import { edgePose } from "./aim";
import type { Board } from "./board/board";
import { layoutOf, puckOf } from "./board/picture";
import { useBoard, useFrames } from "./board/useBoard";

type Aim = Schemas["Aim"];

interface Props {
  /** The table before the flick. */
  area: Schemas["AreaView"];
  seat: number;
  played: Aim;
  best?: Aim;
  /** By seat. */
  colours: Colour[];
  near: number;
}

function startOf({ area, seat }: Props, { edge }: Aim) {
  const lying = layoutOf(area.pieces).get(puckOf(seat));
  return edge == null && lying ? lying : edgePose(area.geometry, seat, edge ?? 0);
}

/** A position from above, as large as its parent, with the aim that was played and another. */
export function TwoAims(props: Props) {
  const { area, seat, played, best, colours, near } = props;
  const { board, backdrop, opening } = useBoard(area.geometry, colours, near);
  useEffect(() => {
    if (!board) return;
    board.above = true;
    board.lay(layoutOf(area.pieces).set(puckOf(seat), startOf(props, played)));
    board.look(undefined, { speed: Infinity });
  }, [board, area]);
  return (
    <div class="hd-replay">
      <div
        class="hd-backdrop"
        ref={backdrop}
        role="img"
        aria-label={
          best
            ? t("The table before the flick, with its aim and the best shot found")
            : t("The table before the flick, with its aim")
        }
      />
      <div class="hd-opening" ref={opening} />
      {board && <Lines {...props} board={board} />}
    </div>
  );
}

function Lines({ board, ...props }: Props & { board: Board }) {
  useFrames(board);
  return (
    <svg class="hd-marks" aria-hidden="true">
      {(["played", "best"] as const).map((kind) => {
        const aim = props[kind];
        return (
          aim && (
            <g key={kind} data-aim={kind}>
              <AimLine board={board} seat={props.seat} from={startOf(props, aim).at} shot={aim} />
            </g>
          )
        );
      })}
    </svg>
  );
}
