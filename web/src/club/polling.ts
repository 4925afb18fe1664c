import { ApiError } from "../api/errors";
import { reachable } from "../api/reachable";

/**
 * Run `ask` now and `pause()` milliseconds after each run, while the page can be seen. It runs at
 * once when the page or the server comes back. Returns the function that stops it.
 */
export function poll(
  ask: () => Promise<void>,
  refused: (error: ApiError) => void,
  pause: () => number,
): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let asking = false;
  let stopped = false;
  async function run(): Promise<void> {
    if (asking) return;
    clearTimeout(timer);
    asking = true;
    await ask().catch((error) => {
      const lasting = error instanceof ApiError && !error.temporary && error.status < 500;
      if (lasting && !stopped) refused(error);
    });
    asking = false;
    if (!stopped) timer = setTimeout(runIfSeen, pause());
  }
  const runIfSeen = () => void (document.hidden || run());
  const stopListening = reachable.listen((back) => back && runIfSeen());
  document.addEventListener("visibilitychange", runIfSeen);
  void run();
  return () => {
    stopped = true;
    clearTimeout(timer);
    stopListening();
    document.removeEventListener("visibilitychange", runIfSeen);
  };
}
