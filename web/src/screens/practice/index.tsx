/** `/practice` creates a High Dice table at which both pucks are the player's, and goes to it. */

import { t } from "../../shell/language";
import type { Order } from "../../table/create";
import { Opening } from "../../table/Opening";

const ORDER: Order = {
  game: "highdice",
  mode: "practice",
  seats: ["human", "human"],
  names: [t("Near side"), t("Far side")],
};

export default function Practice() {
  return <Opening order={ORDER} failure={t("The practice table cannot be set up")} />;
}
