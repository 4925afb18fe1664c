/**
 * Chooses the player's language and loads its catalogue.
 * Modules that import this one wait for it, so they may word messages as they load.
 */
import { addressAt } from "./addresses";
import { messageKey } from "./messageKey";
import { accent, PSEUDO } from "./pseudoLanguage";

/** What the build makes of a PO file. The messages are by `messageKey`. */
export interface Compiled {
  messages: Record<string, string[]>;
  pluralForm: (count: number) => number;
}

const ENGLISH = "en";
const STORAGE_KEY = "dicearena.language";
const UNTRANSLATED: Compiled = { messages: {}, pluralForm: () => 0 };

const loaders = new Map(
  Object.entries(import.meta.glob<Compiled>("../../locales/*.po", { import: "default" })).map(
    ([path, load]) => [path.replace(/.*\/|\.po$/g, "").replace("_", "-"), load],
  ),
);

/** The tags of the languages that there is a catalogue for, English first. */
export const languages = [ENGLISH, ...loaders.keys()];

/** The first of the wanted tags that is offered, also for another region; or English. */
export function bestLanguage(wanted: readonly string[], offered = languages): string {
  for (const text of wanted) {
    const tag = text.toLowerCase().replace("_", "-");
    const found =
      [...offered, PSEUDO].find((language) => language.toLowerCase() === tag) ??
      offered.find((language) => language.split("-")[0] === tag.split("-")[0]);
    if (found) return found;
  }
  return ENGLISH;
}

/** Remembers the player's choice, and reloads the page in that language. */
export function chooseLanguage(language: string): void {
  quietly(() => localStorage.setItem(STORAGE_KEY, language));
  const address = new URL(location.href);
  address.searchParams.set("lang", language);
  history.replaceState(history.state, "", address);
  location.reload();
}

/** Storage may be blocked, and outside a page there is no address. */
function quietly<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

const browserLanguages = quietly(() => navigator.languages) ?? [];

function wantedLanguages(): string[] {
  const asked = quietly(
    () =>
      new URLSearchParams(location.search).get("lang") ??
      addressAt(location.href).searchParams.get("lang"),
  );
  // The app's own links drop `?lang=`, so the tab keeps it for the next reload.
  if (asked) quietly(() => sessionStorage.setItem(STORAGE_KEY, asked));
  return [
    asked,
    quietly(() => sessionStorage.getItem(STORAGE_KEY)),
    quietly(() => localStorage.getItem(STORAGE_KEY)),
    ...browserLanguages,
  ].filter((tag): tag is string => Boolean(tag));
}

/** Looks messages up. One that has no translation stays in English. */
export function makeCatalogue(language: string, { messages, pluralForm }: Compiled) {
  const source = language === PSEUDO ? accent : (message: string) => message;
  const forms = (key: string) => (Object.hasOwn(messages, key) ? messages[key] : []);
  return {
    language,
    /** The language with the browser's region, which decides the order of a date's parts. */
    region: browserLanguages.find((tag) => tag.startsWith(`${language}-`)) ?? language,
    find: (message: string, context?: string) =>
      forms(messageKey(message, context))[0] || source(message),
    findPlural: (singular: string, plural: string, count: number) =>
      forms(messageKey(singular))[pluralForm(count)] || source(count === 1 ? singular : plural),
    // Our English is British: "1, 2 and 3".
    join: (items: string[], type: Intl.ListFormatType) =>
      new Intl.ListFormat(language.startsWith(ENGLISH) ? "en-GB" : language, { type })
        .formatToParts(items)
        .map((part) => (part.type === "literal" ? source(part.value) : part.value))
        .join(""),
  };
}

async function load(language: string) {
  try {
    return makeCatalogue(language, (await loaders.get(language)?.()) ?? UNTRANSLATED);
  } catch {
    // A page in English is better than none, if the download fails.
    return makeCatalogue(ENGLISH, UNTRANSLATED);
  }
}

export const catalogue = await load(
  typeof document === "undefined" ? ENGLISH : bestLanguage(wantedLanguages()),
);
