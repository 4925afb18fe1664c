import { useEffect } from "preact/hooks";
import { useLoaded } from "../shell/loading";
import { navigate } from "../shell/router";
import { Mishap } from "../ui/Page";
import { createTable, type Order } from "./create";

/** Creates a table and goes to it. `failure` is the heading if that cannot be done. */
export function Opening({ order, failure }: { order: Order; failure: string }) {
  const { value: id, error } = useLoaded(() => createTable(order), order.game);
  useEffect(() => {
    if (id) navigate(`/table/${id}`, { replace: true });
  }, [id]);
  return error ? <Mishap title={failure} reason={error} retry /> : null;
}
