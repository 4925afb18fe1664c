/** `/tutorial/GAME` creates a tutorial table and goes to it. */

import { isGame } from "../../api/types";
import { t } from "../../shell/language";
import type { ScreenProps } from "../../shell/router";
import type { Order } from "../../table/create";
import { Opening } from "../../table/Opening";
import { Mishap } from "../../ui/Page";

export default function Tutorial({ path: [game = "knucklebones"] }: ScreenProps) {
  if (!isGame(game)) return <Mishap title={t("There is no such tutorial")} />;
  const order: Order = {
    game,
    mode: "tutorial",
    seats: ["human", "bot:easy"],
    names: ["You", t("Tutor")],
  };
  return <Opening order={order} failure={t("The tutorial cannot begin")} />;
}
