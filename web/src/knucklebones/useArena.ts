import type { RefObject } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Arena } from "../scene/arena";
import type { Surface } from "../scene/throws";
import { hasWebGL } from "../scene/webgl";

/** The 3D lid on this canvas. Until it is ready, and where it cannot be, play is drawn flat. */
export function useArena(canvas: RefObject<HTMLCanvasElement | null>, surface: Surface) {
  const [ready, setReady] = useState<{ arena: Arena; surface: Surface }>();
  useEffect(() => {
    const element = canvas.current;
    if (!element || !hasWebGL()) return;
    let wanted = true;
    const opening = import("../scene/arena")
      .then(({ Arena }) => Arena.open(element, surface))
      .catch(() => undefined);
    opening.then((arena) => wanted && arena && setReady({ arena, surface }));
    return () => {
      wanted = false;
      setReady(undefined);
      opening.then((arena) => arena?.dispose());
    };
  }, [surface]);
  return ready?.surface === surface ? ready.arena : undefined;
}
