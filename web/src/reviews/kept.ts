import { remove } from "../shell/storage";

/** The key of each reader. They are listed here so that saving a game loads no reader. */
const READER_KEYS = ["mistakes", "skill", "faults"];

/** Drop all that was kept of a game's review. */
export function forgetReview(id: string): void {
  for (const key of READER_KEYS) remove(`${key}.${id}`);
}
