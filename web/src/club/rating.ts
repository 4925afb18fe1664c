import { number, t } from "../shell/language";

/** A rating in digits, with a question mark while it is provisional. */
export function ratingText(shown: { rating: number; provisional?: boolean }): string {
  const digits = number(Math.round(shown.rating), { useGrouping: false });
  // Translators: a provisional rating, as in "1500?".
  return shown.provisional ? t("{rating}?", { rating: digits }) : digits;
}
