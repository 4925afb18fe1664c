import { useLayoutEffect, useState } from "preact/hooks";
import { changeSettings, settings } from "../shell/settings";
import { load, save } from "../shell/storage";

const KEPT = 20;
const coached = () => [load<string[]>("coached") ?? []].flat();

/** Whether the coach is on at this table. It marks a game as helped, so each game starts without. */
export function useCoaching(id: string): [on: boolean, turn: (on: boolean) => void] {
  const [on, setOn] = useState(() => coached().includes(id));
  function turn(on: boolean): void {
    const others = coached().filter((other) => other !== id);
    save("coached", on ? [...others, id].slice(-KEPT) : others);
    setOn(on);
  }
  // An earlier release stored the coach as on for all games. That holds for one more table.
  useLayoutEffect(() => {
    if (!settings.value.coach) return;
    changeSettings({ coach: false });
    turn(true);
  }, []);
  return [on, turn];
}
