/** `/tutorial/GAME` creates a tutorial table and goes to it. */

import { isGame } from "../../api/types";
import type { ScreenProps } from "../../shell/router";
import type { Order } from "../../table/create";
import { Opening } from "../../table/Opening";
import { Mishap } from "../../ui/Page";

export default function Tutorial({ path: [game = "knucklebones"] }: ScreenProps) {
  if (!isGame(game)) return <Mishap title="There is no such tutorial" />;
  const order: Order = {
    game,
    mode: "tutorial",
    seats: ["human", "bot:easy"],
    names: ["You", "Tutor"],
  };
  return <Opening order={order} failure="The tutorial cannot begin" />;
}
