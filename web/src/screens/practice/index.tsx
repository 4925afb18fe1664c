/** `/practice` creates a High Dice table at which both pucks are the player's, and goes to it. */

import type { TableRequest } from "../../api/transport";
import { t } from "../../shell/language";
import { Opening } from "../../table/Opening";

const REQUEST: TableRequest = {
  game: "highdice",
  mode: "practice",
  seats: ["human", "human"],
  names: [t("Near side"), t("Far side")],
};

export default function Practice() {
  return <Opening request={REQUEST} failure={t("The practice table cannot be set up")} />;
}
