/** The little of a page that the session, playback and feed use. Import it before them. */

import { afterEach, beforeEach, vi } from "vitest";

/** As in a browser, the stored keys are the object's own. */
class MemoryStorage {
  getItem(key: string): string | null {
    return Object.hasOwn(this, key) ? String(Reflect.get(this, key)) : null;
  }

  setItem(key: string, value: string): void {
    Reflect.set(this, key, value);
  }

  removeItem(key: string): void {
    Reflect.deleteProperty(this, key);
  }
}

export const windowEvents = new EventTarget();
export const page = Object.assign(new EventTarget(), {
  hidden: false,
  documentElement: { style: { setProperty() {} } },
});

vi.stubGlobal("document", page);
vi.stubGlobal("navigator", { userAgent: "", languages: [] });
vi.stubGlobal("localStorage", new MemoryStorage());
vi.stubGlobal("addEventListener", windowEvents.addEventListener.bind(windowEvents));
vi.stubGlobal("matchMedia", () => Object.assign(new EventTarget(), { matches: false }));

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal("localStorage", new MemoryStorage());
  page.hidden = false;
});

afterEach(() => {
  vi.clearAllTimers();
  vi.clearAllMocks();
});

/** Let this much time pass, and all that it sets off. */
export async function pass(ms = 0): Promise<void> {
  await vi.advanceTimersByTimeAsync(ms);
}
