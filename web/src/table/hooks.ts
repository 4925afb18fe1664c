/** How components use a session. */

import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { rivalIn } from "../rivals/cast";
import type { Colour } from "../shell/colours";
import { t } from "../shell/language";
import { type Loaded, useLoaded } from "../shell/loading";
import { seatColours, useSettings } from "../shell/settings";
import { useStore } from "../shell/store";
import { type ClubParts, useClubParts } from "./club/parts";
import type { Notes } from "./notes";
import { type Ratings, useRatings } from "./Player";
import type { Animator } from "./playback";
import { Session, type TableState } from "./session";
import { isYou } from "./wording";

export interface Table extends TableState {
  session: Session;
  /** By seat. */
  colours: [Colour, Colour];
  names: string[];
  notes: Notes;
  /** By seat, at a public table, once they have arrived. */
  ratings?: Ratings;
  /** Where a player has a profile, once they have arrived. */
  club?: ClubParts;
}

/** The props of a game's screen, and of its parts. */
export interface TableProps {
  table: Table;
}

/** The session of table `id`, open for as long as the component is shown. */
export function useSession(id: string): Loaded<Session> {
  const wanted = useRef<string | null>(id);
  wanted.current = id;
  const loaded = useLoaded(async () => {
    const session = await Session.open(id);
    if (wanted.current !== id) session.close();
    return session;
  }, id);
  useLayoutEffect(() => () => loaded.value?.close(), [loaded.value]);
  useEffect(
    () => () => {
      wanted.current = null;
    },
    [],
  );
  return loaded;
}

export function useTable(session: Session): Table {
  const state = useStore(session.state);
  const solo = state.view.mode === "tutorial" || rivalIn(state.view);
  return {
    ...state,
    session,
    colours: seatColours(state.near, useSettings()),
    names: state.view.seats.map(({ name }) => (solo && isYou(name) ? t("You") : name)),
    notes: useStore(session.notes),
    ratings: useRatings(state.view),
    club: useClubParts(state.view),
  };
}

/** One component must call this, or no update is shown. It may pass a new `animator` each time. */
export function useAnimator(session: Session, animator: Animator): void {
  const current = useRef(animator);
  current.current = animator;
  useEffect(() => {
    session.playback.use({
      play: (...update) => current.current.play(...update),
      holds: (update) => current.current.holds?.(update) ?? false,
    });
    return () => session.playback.use(null);
  }, [session]);
}
