/** A rival at the table: its face beside its score, and its remarks in the bar above the game. */

import "./seated.css";
import { useEffect, useLayoutEffect } from "preact/hooks";
import type { Update } from "../api/types";
import { unseen } from "../help/tags";
import { rich, t } from "../shell/language";
import { useSettings } from "../shell/settings";
import { Store, useStore } from "../shell/store";
import type { TableProps } from "../table/hooks";
import { rivalIn } from "./cast";
import { MOODS, type Moment, momentOf, Talker } from "./moments";
import { Portrait } from "./Portrait";
import { VOICES } from "./voices";

const REACTION_MS = 5000;

const reaction = new Store<{ moment: Moment; line?: string } | null>(null);

/** Nothing, unless a rival has this seat. */
export function Seated({ table: { view }, seat }: TableProps & { seat: number }) {
  const now = useStore(reaction);
  const rival = rivalIn(view);
  if (rival?.seat !== seat) return null;
  const moment = view.winner === null ? now?.moment : view.winner === seat ? "won" : "lost";
  return <Portrait id={rival.id} mood={moment && MOODS[moment]} />;
}

export function Remarks({ table }: TableProps) {
  const { session, view } = table;
  const rival = rivalIn(view);
  const { remarks } = useSettings();
  const now = useStore(reaction);
  useLayoutEffect(() => {
    if (!rival) return;
    const talker = new Talker(VOICES[rival.id], Math.floor(view.opened));
    let before = session.state.value.view;
    let heard: Update | null = session.state.value.last;
    const stop = session.state.listen(({ last, view }) => {
      const moment = last && last !== heard && momentOf(last, before, rival.seat);
      [before, heard] = [view, last];
      if (!moment) return;
      const line = talker.remark(moment, (view.knucklebones ?? view.highdice)?.moves ?? 0);
      // A remark keeps its time, and its face, through the moves that draw none.
      if (line || !reaction.value?.line) reaction.set({ moment, line });
    });
    return () => {
      stop();
      reaction.set(null);
    };
  }, [session]);
  useEffect(() => {
    if (!now || view.over) return;
    const timer = setTimeout(() => reaction.set(null), REACTION_MS);
    return () => clearTimeout(timer);
  }, [now, view.over]);
  if (!rival || !remarks || !now?.line) return null;
  return (
    <div class="remark" key={now.line}>
      <Portrait id={rival.id} mood={MOODS[now.moment]} />
      <p>
        {rich("<unseen>{name} says: </unseen>{remark}", {
          name: table.names[rival.seat],
          remark: t(now.line),
          unseen,
        })}
      </p>
    </div>
  );
}
