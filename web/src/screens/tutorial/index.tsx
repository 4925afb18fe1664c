/** `/tutorial/GAME` creates a tutorial table and goes to it. */

import type { TableRequest } from "../../api/transport";
import { isGame } from "../../api/types";
import { t } from "../../shell/language";
import type { ScreenProps } from "../../shell/router";
import { Opening } from "../../table/Opening";
import { Mishap } from "../../ui/Page";

export default function Tutorial({ path: [game = "knucklebones"] }: ScreenProps) {
  if (!isGame(game)) return <Mishap title={t("There is no such tutorial")} />;
  const request: TableRequest = {
    game,
    mode: "tutorial",
    seats: ["human", "bot:easy"],
    names: ["You", t("Tutor")],
  };
  return <Opening request={request} failure={t("The tutorial cannot begin")} />;
}
