/** What to tell a player whose action is delayed or lost. */

import type { Action } from "../api/types";
import { t } from "../shell/language";

type Messages = Record<"delayed" | "unsure" | "late" | "lost", string>;

const MOVE: Messages = {
  delayed: t("Your move has not gone through yet. Trying again…"),
  unsure: t("Your move may not have gone through. Open the game to see."),
  late: t("Your move came too late, and did not count."),
  lost: t("Your move did not go through."),
};

const OTHERS: Partial<Record<Action["type"], Messages>> = {
  resign: {
    delayed: t("Your resignation has not gone through yet. Trying again…"),
    unsure: t("Your resignation may not have gone through. Open the game to see."),
    late: t("The game ended before your resignation arrived."),
    lost: t("Your resignation did not go through."),
  },
  undo: {
    // Translators: a take-back is a request to undo a move.
    delayed: t("Your take-back has not gone through yet. Trying again…"),
    unsure: t("Your take-back may not have gone through. Open the game to see."),
    late: t("Your take-back came too late, and did not count."),
    lost: t("Your take-back did not go through."),
  },
  call_off: {
    delayed: t("Your request to call the game off has not gone through yet. Trying again…"),
    unsure: t("Your request to call the game off may not have gone through. Open the game to see."),
    late: t("Your request to call the game off came too late, and did not count."),
    lost: t("Your request to call the game off did not go through."),
  },
};

export function mishapsOf({ type }: Action): Messages {
  return OTHERS[type] ?? MOVE;
}
