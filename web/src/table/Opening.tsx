import { useEffect } from "preact/hooks";
import type { TableRequest } from "../api/transport";
import { useLoaded } from "../shell/loading";
import { navigate } from "../shell/router";
import { Mishap } from "../ui/Page";
import { createTable } from "./create";

/** Creates a table and goes to it. `failure` is the heading if that cannot be done. */
export function Opening({ request, failure }: { request: TableRequest; failure: string }) {
  const { value: id, error } = useLoaded(() => createTable(request), request.game);
  useEffect(() => {
    if (id) navigate(`/table/${id}`, { replace: true });
  }, [id]);
  return error ? <Mishap title={failure} reason={error} retry /> : null;
}
