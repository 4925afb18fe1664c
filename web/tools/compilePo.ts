/** A Vite plugin that turns a PO file into a module, whose default export is a `Compiled`. */
import { po } from "gettext-parser";
import type { Plugin } from "vite";
import { messageKey } from "../src/shell/messageKey.ts";

export function compilePo(): Plugin {
  return {
    name: "compile-po",
    transform: {
      filter: { id: /\.po$/ },
      handler: (text, file) => ({ code: moduleOf(text, file), map: null, moduleType: "js" }),
    },
  };
}

function moduleOf(text: string, file: string): string {
  const { headers, translations } = po.parse(text);
  // The rule is a C expression of `n`. Made of these characters, it means the same in JavaScript.
  const rule = headers["Plural-Forms"]?.match(/plural=([n\d\s()?:=!<>%&|]+);?\s*$/)?.[1];
  if (!rule) throw new Error(`${file} has no valid Plural-Forms header.`);
  const messages = Object.values(translations)
    .flatMap((context) => Object.values(context))
    .filter((entry) => entry.msgid && entry.msgstr[0] && !entry.comments?.flag?.includes("fuzzy"))
    .map(({ msgctxt, msgid, msgstr }) => [messageKey(msgid, msgctxt), msgstr] as const);
  if (new Map(messages).size < messages.length) {
    throw new Error(`${file}: two messages have the same hash. Reword the newest one.`);
  }
  const json = JSON.stringify(Object.fromEntries(messages));
  return `export default { pluralForm: (n) => Number(${rule}), messages: ${json} };`;
}
