/** `/practice` lays a High Dice table at which both pucks are the player's, and goes to it. */

import { useEffect } from "preact/hooks";
import { useLoaded } from "../../shell/loading";
import { navigate } from "../../shell/router";
import { createTable } from "../../table/create";
import { Mishap } from "../../ui/Page";

const TABLE = {
  game: "highdice",
  mode: "practice",
  seats: ["human", "human"],
  names: ["Near side", "Far side"],
};

export default function Practice() {
  const { value: id, error } = useLoaded(() => createTable(TABLE));
  useEffect(() => {
    if (id) navigate(`/table/${id}`, { replace: true });
  }, [id]);
  return error ? <Mishap title="The practice table cannot be laid" reason={error} retry /> : null;
}
