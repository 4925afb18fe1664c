/** The scorekeeper: `/scorekeeper` starts a game with real dice, and `/scorekeeper/ID` keeps it. */

import "./position.css";
import "./scorekeeper.css";
import { useEffect } from "preact/hooks";
import { t } from "../../shell/language";
import { navigate, type ScreenProps } from "../../shell/router";
import { tableAddress } from "../../table/create";
import { useSession } from "../../table/hooks";
import { Mishap } from "../../ui/Page";
import { Keeper } from "./Keeper";
import { NewGame } from "./NewGame";

export default function Scorekeeper({ path: [id], query }: ScreenProps) {
  return id ? <Game key={id} id={id} /> : <NewGame suggested={query.get("game")} />;
}

function Game({ id }: { id: string }) {
  const { value: session, error } = useSession(id);
  const elsewhere = session && session.latest.mode !== "entered";
  useEffect(() => {
    if (elsewhere) navigate(tableAddress(session.latest), { replace: true });
  }, [elsewhere]);
  if (error) return <Mishap title={t("This game cannot be shown")} reason={error} retry />;
  return session && !elsewhere ? <Keeper session={session} /> : null;
}
