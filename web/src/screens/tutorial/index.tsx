/** `/tutorial/GAME` lays a tutorial table and goes to it. */

import { useEffect } from "preact/hooks";
import { GAME_TITLES, type GameName } from "../../api/types";
import { useLoaded } from "../../shell/loading";
import { navigate, type ScreenProps } from "../../shell/router";
import { createTable } from "../../table/create";
import { Mishap } from "../../ui/Page";

export default function Tutorial({ path: [game = "knucklebones"] }: ScreenProps) {
  if (!Object.hasOwn(GAME_TITLES, game)) return <Mishap title="There is no such tutorial" />;
  return <Opening game={game as GameName} />;
}

function Opening({ game }: { game: GameName }) {
  const table = { game, mode: "tutorial", seats: ["human", "bot:easy"], names: ["You", "Tutor"] };
  const { value: id, error } = useLoaded(() => createTable(table), game);
  useEffect(() => {
    if (id) navigate(`/table/${id}`, { replace: true });
  }, [id]);
  return error ? <Mishap title="The tutorial cannot begin" reason={error} retry /> : null;
}
