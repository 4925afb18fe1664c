/** JSON in localStorage. What the browser will not keep lasts until the page is closed. */

const PREFIX = "dicearena.";
const unsaved = new Map<string, string>();

export function load<Value>(key: string): Value | undefined {
  return attempt(() => {
    const text = unsaved.get(key) ?? localStorage.getItem(PREFIX + key);
    return (text && JSON.parse(text)) ?? undefined;
  });
}

/** Returns whether the browser kept it. */
export function save(key: string, value: unknown): boolean {
  const text = JSON.stringify(value);
  try {
    localStorage.setItem(PREFIX + key, text);
    unsaved.delete(key);
    return true;
  } catch {
    unsaved.set(key, text);
    return false;
  }
}

export function remove(key: string): void {
  unsaved.delete(key);
  attempt(() => localStorage.removeItem(PREFIX + key));
}

/** The rest of each key that begins with `start`. */
export function keysUnder(start: string): string[] {
  const stored = attempt(() => Object.keys(localStorage)) ?? [];
  const all = new Set([...stored, ...Array.from(unsaved.keys(), (key) => PREFIX + key)]);
  const prefix = PREFIX + start;
  return [...all].filter((key) => key.startsWith(prefix)).map((key) => key.slice(prefix.length));
}

/** As `load`, from what belongs to this tab alone and outlasts a reload. */
export function loadForTab<Value>(key: string): Value | undefined {
  return attempt(() => JSON.parse(sessionStorage.getItem(PREFIX + key) ?? "null") ?? undefined);
}

export function saveForTab(key: string, value: unknown): void {
  attempt(() => sessionStorage.setItem(PREFIX + key, JSON.stringify(value)));
}

/** Ask the browser not to clear the storage by itself. Firefox would put that to the player. */
export function askToKeep(): void {
  if (!navigator.userAgent.includes("Firefox/")) navigator.storage?.persist?.().catch(() => {});
}

function attempt<Value>(read: () => Value): Value | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}
