import { useEffect } from "preact/hooks";
import { reasonOf } from "../api/errors";
import { reachable } from "../api/reachable";
import { t } from "../shell/language";
import { address, navigate } from "../shell/router";
import { settings } from "../shell/settings";
import { useStore } from "../shell/store";
import { seating } from "../table/saved";
import type { Session } from "../table/session";
import { notify } from "../ui/Notices";

/** Tokens travel in the fragment of a link, which a browser never sends to a server. */
const FRAGMENT = "#seat=";

export function seatLink({ id }: Session): string {
  return `/table/${id}${FRAGMENT}${seating(id).tokens.filter(Boolean).join(".")}`;
}

/** Take up a seat that a link hands over, or one that was given though its answer was lost. */
export function useSeat(session: Session): void {
  const { hash, pathname } = useStore(address);
  useEffect(() => {
    if (!hash.startsWith(FRAGMENT)) return;
    navigate(pathname, { replace: true });
    const tokens = hash.slice(FRAGMENT.length).match(/[0-9a-f]+/g) ?? [];
    Promise.all(tokens.slice(0, 2).map((token) => session.adopt(token))).then(
      () => tokens.length && notify(t("Your seat is now on this device.")),
      (error) => notify(t("Your seat was not moved here: {reason}", { reason: reasonOf(error) })),
    );
  }, [hash]);
  // A guest's randomness goes in with their request, so it shows whether that arrived.
  const { key, entropy } = seating(session.id);
  const given = !!key && !!session.latest.proof?.entropies.some(({ value }) => value === entropy);
  const reached = useStore(reachable);
  useEffect(() => {
    if (!given || !reached || session.token()) return;
    session.join(settings.value.name).catch((error) => notify(reasonOf(error)));
  }, [session, given, reached]);
}
