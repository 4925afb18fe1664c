import { useEffect, useState } from "preact/hooks";
import { animationSpeed } from "../shell/settings";

const COUNT_MS = 380;

/** A number that counts to each new value. */
export function Count({ value }: { value: number }) {
  const [shown, setShown] = useState(value);
  const duration = COUNT_MS / animationSpeed();
  useEffect(() => {
    if (shown === value) return;
    const [from, start] = [shown, performance.now()];
    let frame = requestAnimationFrame(function step() {
      const done = duration ? Math.min((performance.now() - start) / duration, 1) : 1;
      setShown(Math.round(from + (value - from) * done));
      if (done < 1) frame = requestAnimationFrame(step);
    });
    return () => cancelAnimationFrame(frame);
  }, [value]);
  return <>{duration ? shown : value}</>;
}
