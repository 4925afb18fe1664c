import { get } from "../../api/client";
import type { EventOf, Update } from "../../api/types";
import { ShotReplay } from "../../highdice/ShotReplay";
import { useLoaded } from "../../shell/loading";
import { seatColours } from "../../shell/settings";
import type { Stepped } from "./game";

/** The stored flick that the move on show is, or settles. Nothing is simulated again. */
export function Shot({ game: { review, near, table }, at }: Omit<Stepped, "colours">) {
  const id = table?.view.id;
  const { value: shots, error } = useLoaded(() => loadShots(`/api/tables/${id}/events`), id);
  const flick = review.moves.findLastIndex((move, index) => index <= at && move.grade === null);
  const shot = shots?.get(flick);
  const geometry = table?.view.highdice?.area?.geometry;
  if (!table || !geometry || !shot) return error ? <p class="hint">{error}</p> : null;
  const seat = near ^ table.first;
  return <ShotReplay geometry={geometry} shot={shot} colours={seatColours(seat)} near={seat} />;
}

/** By the number of the move. A shot that was tried again gives way to its last try. */
async function loadShots(path: string): Promise<Map<number, EventOf<"flicked">>> {
  const shots = new Map<number, EventOf<"flicked">>();
  for (const { event, view } of await get<Update[]>(path)) {
    if (event.type === "flicked" && view.highdice?.moves) shots.set(view.highdice.moves - 1, event);
  }
  return shots;
}
