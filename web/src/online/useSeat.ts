import { useEffect } from "preact/hooks";
import { reasonOf } from "../api/client";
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

/** Take up a seat that a link hands over, or one that was asked for just before a reload. */
export function useSeat(session: Session): void {
  const { hash, pathname } = useStore(address);
  useEffect(() => {
    if (!hash.startsWith(FRAGMENT)) return;
    navigate(pathname, { replace: true });
    const tokens = hash.slice(FRAGMENT.length).match(/[0-9a-f]+/g) ?? [];
    Promise.all(tokens.slice(0, 2).map((token) => session.adopt(token))).then(
      () => tokens.length && notify("Your seat is now on this device."),
      (error) => notify(`That link holds no seat here. ${reasonOf(error)}`),
    );
  }, [hash]);
  useEffect(() => {
    if (session.token() || !seating(session.id).key) return;
    session.join(settings.value.name).catch((error) => notify(reasonOf(error)));
  }, [session]);
}
