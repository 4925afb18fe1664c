import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { host } from "../../api/host";
import { hasWebGL } from "../../scene/webgl";
import type { Colour } from "../../shell/colours";
import { useLoaded } from "../../shell/loading";
import { makeArt } from "./art";
import { Board } from "./board";
import { FlatPainter } from "./flat";
import type { Art, Geometry } from "./picture";
import { overview } from "./subjects";

type Solid = typeof import("./solid");

/**
 * A board whose canvas fills the `backdrop` element, seen from the side of seat `near`. It is
 * null until it has loaded, and another one once the colours change.
 */
export function useBoard(geometry: Geometry | undefined, colours: Colour[], near: number) {
  const backdrop = useRef<HTMLDivElement>(null);
  const opening = useRef<HTMLDivElement>(null);
  const [board, setBoard] = useState<Board | null>(null);
  const { value: loaded } = useLoaded(() =>
    Promise.all([host.games(), hasWebGL() ? import("./solid").catch(() => null) : null]),
  );
  useEffect(() => {
    if (!geometry || !loaded || !backdrop.current || !opening.current) return;
    const [{ side_faces }, solid] = loaded;
    const [canvas, painter] = paintWith(solid, makeArt(geometry, side_faces, colours));
    backdrop.current.append(canvas);
    const made = new Board(canvas, opening.current, geometry, painter, overview(geometry), near);
    setBoard(made);
    return () => {
      canvas.remove();
      made.dispose();
    };
  }, [loaded, near, JSON.stringify([geometry, colours])]);
  return { board, backdrop, opening };
}

/** Where WebGL is missing or will not start, the flat drawing takes over. */
function paintWith(solid: Solid | null, art: Art) {
  const canvas = document.createElement("canvas");
  if (!solid) return [canvas, new FlatPainter(canvas, art)] as const;
  try {
    return [canvas, new solid.SolidPainter(canvas, art)] as const;
  } catch {
    return paintWith(null, art);
  }
}

/** Renders the component again whenever the board draws a frame. */
export function useFrames(board: Board): void {
  const [, redraw] = useState({});
  useLayoutEffect(() => board.watch(() => redraw({})), [board]);
}
