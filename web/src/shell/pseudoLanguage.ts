/** English with every letter accented. A word in plain letters has not come from the catalogue. */
export const PSEUDO = "en-XA";

const PLAIN = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
const ACCENTED = "áƀçðéƒĝĥíĵķĺɱñóþǫŕšţúṽŵẋýžÁƁÇÐÉƑĜĤÍĴĶĹṀÑÓÞǪŔŠŢÚṼŴẊÝŽ";

/** Leaves the message's `{arguments}` and `<tags>` as they are. */
export function accent(message: string): string {
  return message.replace(/\{\w+\}|<\/?\w+>|[a-z]/gi, (found) =>
    found.length > 1 ? found : ACCENTED[PLAIN.indexOf(found)],
  );
}
