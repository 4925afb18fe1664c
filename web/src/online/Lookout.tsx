/** On every screen: listens at the tables with an open offer. Most pages have none, and load nothing. */

import { useLoaded } from "../shell/loading";
import { address } from "../shell/router";
import { useStore } from "../shell/store";
import { offerChanges, openOffers } from "./offers";

/** Each costs a socket. */
const MOST_TABLES = 8;

export function Lookout() {
  const { pathname } = useStore(address);
  useStore(offerChanges);
  const ids = openOffers()
    .filter((id) => pathname !== `/table/${id}`)
    .slice(0, MOST_TABLES);
  const needed = ids.length > 0;
  const { value } = useLoaded(async () => (needed ? import("./Summons") : null), needed);
  return value ? <value.Summonses ids={ids} /> : null;
}
