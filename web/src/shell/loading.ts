import { useEffect, useState } from "preact/hooks";
import { reasonOf } from "../api/errors";
import { reachable } from "../api/reachable";

export interface Loaded<Value> {
  value?: Value;
  /** Why it failed, fit to show. */
  error?: string;
}

/** What `load` gives, once it has. It runs again when `key` changes, or the server comes back. */
export function useLoaded<Value>(load: () => Promise<Value>, key: unknown = null): Loaded<Value> {
  const [loaded, setLoaded] = useState<Loaded<Value> & { key: unknown }>();
  useEffect(() => {
    let wanted = true;
    let failed = false;
    const run = () => {
      failed = false;
      load().then(
        (value) => wanted && setLoaded({ key, value }),
        (error) => {
          failed = true;
          if (wanted) setLoaded({ key, error: reasonOf(error) });
        },
      );
    };
    run();
    const stop = reachable.listen((back) => back && failed && run());
    return () => {
      wanted = false;
      stop();
    };
  }, [key]);
  return loaded && loaded.key === key ? loaded : {};
}
