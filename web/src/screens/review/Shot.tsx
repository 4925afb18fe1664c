import { host } from "../../api/host";
import type { EventOf } from "../../api/types";
import { ShotReplay } from "../../highdice/ShotReplay";
import { useLoaded } from "../../shell/loading";
import { seatColours } from "../../shell/settings";
import type { Stepped } from "./game";

/** Replays the stored flick of the selected move, or the flick that knocked off its die. Nothing is simulated again. */
export function Shot({ game: { review, near, table }, at }: Omit<Stepped, "colours">) {
  const id = table?.view.id ?? "";
  const { value: shots, error } = useLoaded(() => loadShots(id), id);
  const flick = review.moves.findLastIndex((move, index) => index <= at && move.grade === null);
  const shot = shots?.get(flick);
  const geometry = table?.view.highdice?.area?.geometry;
  if (!table || !geometry || !shot) return error ? <p class="error">{error}</p> : null;
  const seat = near ^ table.first;
  return <ShotReplay geometry={geometry} shot={shot} colours={seatColours(seat)} near={seat} />;
}

/** By the number of the move. Of a shot that was tried again, the last try is kept. */
async function loadShots(id: string): Promise<Map<number, EventOf<"flicked">>> {
  const shots = new Map<number, EventOf<"flicked">>();
  for (const { event, view } of await host.events(id)) {
    if (event.type === "flicked" && view.highdice?.moves) shots.set(view.highdice.moves - 1, event);
  }
  return shots;
}
