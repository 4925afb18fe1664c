/** A name on a plaque. At a public table it leads to the player's page, and has their rating. */

import { useEffect, useState } from "preact/hooks";
import type { Schemas, View } from "../api/types";
import { ratingText } from "../club/rating";
import { unseen } from "../help/tags";
import { rich, t } from "../shell/language";
import { useLoaded } from "../shell/loading";
import { Icon } from "../ui/Icon";
import type { TableProps } from "./hooks";

export type Ratings = Schemas["TableRatings"]["seats"];
type Props = TableProps & { seat: number };

/** By seat, at a public table. They are asked for again at the end, which changes them. */
export function useRatings({ id, policy, over }: View): Ratings | undefined {
  const [ratings, setRatings] = useState<Ratings>();
  const { value } = useLoaded(async () => {
    if (!policy.listed) return undefined;
    const { readTableRatings } = await import("../api/club/ratings");
    return (await readTableRatings(id, { fresh: true })).seats;
  }, over);
  useEffect(() => value && setRatings(value), [value]);
  return ratings;
}

export function PlayerLink({ table, seat }: Props) {
  const name = <bdi>{table.names[seat]}</bdi>;
  const id = table.ratings?.[seat]?.player;
  if (!id) return name;
  // A stray tap must not take a player away from a running clock.
  const playing = table.seats.length > 0 && !table.view.over;
  return (
    <a class="player-link" href={`/player/${id}`} target={playing ? "_blank" : undefined}>
      {name}
    </a>
  );
}

/** Its place is kept while it loads, so that nothing jumps. */
export function PlayerRating({ table, seat }: Props) {
  if (!table.view.policy.listed) return null;
  const rated = table.ratings?.[seat];
  return (
    <small class="player-rating" title={rated?.provisional ? t("Provisional rating") : undefined}>
      {rated?.program && (
        <span title={t("program")}>
          <Icon name="bot" />
          <span class="unseen">{t("program")} </span>
        </span>
      )}
      {rated &&
        rich("<unseen>rating </unseen>{rating}", {
          rating: ratingText(rated),
          unseen,
        })}
    </small>
  );
}
