/**
 * Every sentence that a player reads goes through the gettext catalogue, by these functions.
 * A message is a whole English sentence with named arguments. See docs/languages.md.
 */
import { type ComponentChildren, Fragment, h, type VNode } from "preact";
import { catalogue } from "./catalogue";
import { accent, PSEUDO } from "./pseudoLanguage";

/** The tag of the language that the page is in. Changing it reloads the page. */
export const language = catalogue.language;

type Arguments = Record<string, string | number>;
type Wrap = (children: ComponentChildren) => ComponentChildren;
type RichArguments = Record<string, ComponentChildren | Wrap>;

/** The message in the player's language, with `{name}` arguments filled in, numbers by Intl. */
export function t(message: string, args: Arguments = {}): string {
  return fill(catalogue.find(message), args);
}

/** As `t`, in the form that suits `count`, which is also the argument `{count}`. */
export function tn(singular: string, plural: string, count: number, args?: Arguments): string {
  return fill(catalogue.findPlural(singular, plural, count), { count, ...args });
}

/** As `t`, for a short message that needs a `context` to be translated. */
export function tc(context: string, message: string, args: Arguments = {}): string {
  return fill(catalogue.find(message, context), args);
}

/** Puts a constant in the catalogue. Pass it to `t` when it is shown. */
export function mark(message: string): string {
  return message;
}

/** As `t`, where an argument may be an element, and `<b>…</b>` is wrapped by the function `b`. */
export function rich(message: string, args: RichArguments = {}): VNode {
  return weave(catalogue.find(message), args);
}

/** As `rich`, in the form that suits `count`. */
export function richN(
  singular: string,
  plural: string,
  count: number,
  args?: RichArguments,
): VNode {
  return weave(catalogue.findPlural(singular, plural, count), { count, ...args });
}

function fill(message: string, args: Arguments): string {
  return message.replace(/\{(\w+)\}/g, (whole, name) => String(shown(args[name]) ?? whole));
}

function shown<Value>(argument: Value): Value | string {
  return typeof argument === "number" ? number(argument) : argument;
}

/** Only the message is searched for tags and arguments, so a user's text stays text. */
function weave(message: string, args: RichArguments): VNode {
  const parts: ComponentChildren[] = [];
  let end = 0;
  for (const found of message.matchAll(/\{(\w+)\}|<(\w+)>(.*?)<\/\2>/gs)) {
    const [whole, name, tag, inner] = found;
    const value = args[name ?? tag];
    parts.push(message.slice(end, found.index));
    if (name) parts.push(name in args ? shown(value as ComponentChildren) : whole);
    else if (typeof value === "function") parts.push((value as Wrap)(weave(inner, args)));
    else parts.push(weave(inner, args));
    end = found.index + whole.length;
  }
  return h(Fragment, null, ...parts, message.slice(end));
}

const numberFormats = new Map<string, Intl.NumberFormat>();

/** A number as the language writes it: with exactly `digits` decimals, or by Intl's options. */
export function number(value: number, digits: number | Intl.NumberFormatOptions = {}): string {
  const options = typeof digits === "number" ? decimals(digits) : digits;
  const key = JSON.stringify(options);
  const format = numberFormats.get(key) ?? new Intl.NumberFormat(language, options);
  numberFormats.set(key, format);
  return format.format(value);
}

/** A share from 0 to 1 as a percentage: `percent(0.25)` is "25%" in English. */
export function percent(share: number, digits: number | Intl.NumberFormatOptions = 0): string {
  const options = typeof digits === "number" ? decimals(digits) : digits;
  return number(share, { style: "percent", ...options });
}

function decimals(digits: number): Intl.NumberFormatOptions {
  return { minimumFractionDigits: digits, maximumFractionDigits: digits };
}

/** A moment, given as `Date` takes it, in the player's time zone. */
export function date(
  moment: Date | number | string,
  options: Intl.DateTimeFormatOptions = { dateStyle: "medium" },
): string {
  const text = new Intl.DateTimeFormat(catalogue.region, options).format(new Date(moment));
  return language === PSEUDO ? accent(text) : text;
}

/** "1, 2 and 3"; with "disjunction", "1, 2 or 3"; with "unit", "1, 2, 3". */
export function list(
  items: readonly (string | number)[],
  type: Intl.ListFormatType = "conjunction",
): string {
  return items.length ? catalogue.join(items.map(String), type) : "";
}
