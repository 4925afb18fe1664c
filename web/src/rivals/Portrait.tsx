import "./portrait.css";
import { useEffect } from "preact/hooks";
import { Store, useStore } from "../shell/store";
import { isRival, type Mood } from "./cast";

const drawings = new Store<typeof import("./portraits") | null>(null);

/**
 * A rival's picture, as wide as `--portrait`. It is decoration: put the name beside it. All use the
 * gradients and clip of the first on the page, so never hide one with `display` or `visibility`.
 */
export function Portrait({ id, mood = "calm" }: { id: string; mood?: Mood }) {
  const Painting = useStore(drawings)?.default;
  useEffect(() => {
    // If the drawings do not arrive, the frame stays empty and play goes on.
    import("./portraits").then((loaded) => drawings.set(loaded)).catch(() => {});
  }, []);
  return (
    <span class="portrait" data-rival={id} data-mood={mood}>
      {Painting && isRival(id) && <Painting id={id} mood={mood} />}
    </span>
  );
}
