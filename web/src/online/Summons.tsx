/** Tells a player on another screen that the game they offered has begun. */

import "./online.css";
import { useEffect, useState } from "preact/hooks";
import { isNotFound } from "../api/errors";
import { host } from "../api/host";
import { GAME_TITLES, type View } from "../api/types";
import { rich } from "../shell/language";
import { useLoaded } from "../shell/loading";
import { navigate } from "../shell/router";
import { passSeats, saveGame, seating } from "../table/saved";
import { Call } from "./Call";
import { isOffering, noteOffer } from "./offers";

export function Summonses({ ids }: { ids: string[] }) {
  return (
    <div class="summonses" role="alert">
      {ids.map((id) => (
        <Summons key={id} id={id} />
      ))}
    </div>
  );
}

function Summons({ id }: { id: string }) {
  const { tokens } = seating(id);
  const seats = [0, 1].filter((seat) => tokens[seat]);
  const drop = () => noteOffer(id, false);
  const view = useView(id, tokens.find(Boolean) ?? undefined, drop);
  const begun = !!view && !view.waiting && !view.over;
  const missed = !!view && view.called_off && !isOffering(view, seats);
  const go = () => navigate(`/table/${id}`);

  useEffect(() => {
    if (!seats.length) return drop();
    if (!view) return;
    saveGame(view, seats);
    if (view.rematch) {
      passSeats(view);
      noteOffer(view.rematch, true);
      drop();
    } else if (view.over && !missed && !isOffering(view, seats)) drop();
  }, [view]);

  useEffect(() => {
    // Nothing can be pressed behind a dialog, and the clock does not wait.
    if (begun && view.clock && document.querySelector("dialog[open]")) go();
  }, [begun]);

  if (!view || view.rematch || !(begun || missed)) return null;
  const args = { game: GAME_TITLES[view.game], name: <bdi>{view.seats[1 - seats[0]]?.name}</bdi> };
  return (
    <Call begun={begun} onGo={go} onDismiss={drop}>
      {missed
        ? rich("Your game of {game} with {name} was called off.", args)
        : view.clock
          ? rich("Your game of {game} with {name} has begun, on the clock.", args)
          : rich("Your game of {game} with {name} has begun.", args)}
    </Call>
  );
}

/** The table as it stands, kept up to date. */
function useView(id: string, token: string | undefined, gone: () => void): View | undefined {
  const [view, setView] = useState<View>();
  const { value: first } = useLoaded(
    () =>
      host.view(id).catch((error) => {
        if (isNotFound(error)) gone();
        throw error;
      }),
    id,
  );
  useEffect(() => {
    if (!first) return;
    let latest = first;
    const feed = host.follow(id, {
      after: () => latest.version,
      token: () => token,
      update: (update) => {
        if (update.version <= latest.version) return;
        latest = update.view;
        setView(latest);
      },
      gone,
    });
    return () => feed.close();
  }, [first]);
  return view ?? first;
}
