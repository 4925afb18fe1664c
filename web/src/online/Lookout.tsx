/** On every screen: listens for games that may begin. Most pages expect none, and load nothing. */

import { expecting } from "../club/summoning";
import { useLoaded } from "../shell/loading";
import { address } from "../shell/router";
import { useStore } from "../shell/store";
import { offerChanges, openOffers } from "./offers";

/** Each costs a socket. */
const MOST_TABLES = 8;

export function Lookout() {
  const needed = useStore(expecting);
  const { value: club } = useLoaded(async () => (needed ? import("../club/Calls") : null), needed);
  return (
    <>
      <Offers />
      {club && <club.Calls />}
    </>
  );
}

function Offers() {
  const { pathname } = useStore(address);
  useStore(offerChanges);
  const ids = openOffers()
    .filter((id) => pathname !== `/table/${id}`)
    .slice(0, MOST_TABLES);
  const needed = ids.length > 0;
  const { value } = useLoaded(async () => (needed ? import("./Summons") : null), needed);
  return value ? <value.Summonses ids={ids} /> : null;
}
