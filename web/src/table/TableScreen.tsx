/** The frame around either game. */

import "./table.css";
import type { ComponentType } from "preact";
import { useEffect } from "preact/hooks";
import { GAME_TITLES } from "../api/types";
import { useLoaded } from "../shell/loading";
import { navigate } from "../shell/router";
import { Mishap, Page } from "../ui/Page";
import { tableAddress } from "./create";
import { type TableProps, useSession, useTable } from "./hooks";
import type { Session } from "./session";

type Part = ComponentType<TableProps>;

const PARTS = import.meta.glob<{ default: Part }>("../{knucklebones,highdice,coach}/index.tsx");

interface Props {
  id: string;
  title?: string;
  /** In place of the coach. What it renders goes in the bar, and it may set `session.notes`. */
  companion?: Part;
}

export function TableScreen({ id, ...props }: Props) {
  const { value: session, error } = useSession(id);
  const entered = session?.latest.mode === "entered";
  useEffect(() => {
    if (entered) navigate(tableAddress(session.latest), { replace: true });
  }, [entered]);
  if (error) return <Mishap title="This table cannot be shown" reason={error} retry />;
  return session && !entered ? <Frame key={id} session={session} {...props} /> : null;
}

function Frame({ session, title, companion }: Omit<Props, "id"> & { session: Session }) {
  const table = useTable(session);
  const { view, notes } = table;
  const Game = useLoaded(PARTS[`../${view.game}/index.tsx`]).value?.default;
  const coach = useLoaded(async () => PARTS["../coach/index.tsx"]?.()).value?.default;
  const Companion = companion ?? coach;
  return (
    <Page
      title={title ?? GAME_TITLES[view.game]}
      layout="full"
      class="table"
      tools={Companion && <Companion table={table} />}
    >
      {notes.prompt && <div class="table-prompt">{notes.prompt}</div>}
      <div class="stage" onPointerDownCapture={() => session.skip()}>
        {Game && <Game table={table} />}
      </div>
    </Page>
  );
}
