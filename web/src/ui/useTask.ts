import { useRef, useState } from "preact/hooks";
import { reasonOf } from "../api/errors";

/** Runs one request at a time, however often its button is pressed, and keeps why it failed. */
export function useTask() {
  const running = useRef(false);
  const [state, setState] = useState<{ busy: boolean; error?: string }>({ busy: false });
  async function run(task: () => Promise<unknown>): Promise<void> {
    if (running.current) return;
    running.current = true;
    setState({ busy: true });
    const error = await task().then(() => undefined, reasonOf);
    running.current = false;
    setState({ busy: false, error });
  }
  return { ...state, run };
}
