import "./highdice.css";
import { useEffect, useState } from "preact/hooks";
import type { EventOf } from "../api/types";
import type { Colour } from "../shell/colours";
import { t } from "../shell/language";
import { animationSpeed } from "../shell/settings";
import { Button } from "../ui/Button";
import { replay, rewind } from "./board/moves";
import type { Geometry } from "./board/picture";
import { useBoard } from "./board/useBoard";
import { replaying } from "./showing";

interface Props {
  /** From the game's `laid` event, or any of its views. */
  geometry: Geometry;
  shot: EventOf<"flicked">;
  /** By seat. */
  colours: Colour[];
  near?: number;
}

/** A stored flick in slow motion, as large as its parent. It plays once, and again on request. */
export function ShotReplay({ geometry, shot, colours, near = 0 }: Props) {
  const { board, backdrop, opening } = useBoard(geometry, colours, near);
  const [asked, setAsked] = useState<{ shot: Props["shot"] }>();
  useEffect(() => {
    if (!board) return;
    if (asked?.shot !== shot && animationSpeed() === Infinity) return rewind(board, shot);
    const stop = new AbortController();
    replay(board, shot, replaying(stop.signal));
    return () => stop.abort();
  }, [board, shot, asked]);
  return (
    <div class="hd-replay">
      <div
        class="hd-backdrop"
        ref={backdrop}
        role="img"
        aria-label={t("The shot, replayed slowly")}
      />
      <div class="hd-opening" ref={opening} />
      <Button icon="play" label={t("Play the shot")} onClick={() => setAsked({ shot })} />
    </div>
  );
}
