/** Offering, accepting and withdrawing the next game. */

import { useEffect, useState } from "preact/hooks";
import { ApiError, reasonOf } from "../api/errors";
import { reachable } from "../api/reachable";
import { rich, t } from "../shell/language";
import { navigate } from "../shell/router";
import { useStore } from "../shell/store";
import { Button } from "../ui/Button";
import { notify } from "../ui/Notices";
import { useTask } from "../ui/useTask";
import type { TableProps } from "./hooks";
import { Name } from "./Name";
import { currentGame, goesOn } from "./series";

export function Rematch({ table, kind = "primary" }: TableProps & { kind?: "primary" | "quiet" }) {
  const { view, seats, session } = table;
  const task = useTask();
  const reached = useStore(reachable);
  const [unsent, setUnsent] = useState<string>();
  useEffect(() => {
    if (!unsent || !reached) return;
    notify(unsent);
    setUnsent(undefined);
  }, [unsent, reached]);
  const attempt = (send: () => Promise<void>, failure: string) => () =>
    task.run(() =>
      send().catch((error) => {
        if (error instanceof ApiError && error.status) notify(reasonOf(error));
        else if (session.closed) notify(failure);
        else setUnsent(failure);
      }),
    );

  if (view.rematch) {
    const follow = async () => {
      const { id } = await currentGame(view);
      if (id === view.id) notify(t("The game after this one is no longer stored."));
      else navigate(`/table/${id}`, { replace: true });
    };
    return (
      <Button kind={kind} icon="next" onClick={attempt(follow, t("That game was not opened."))}>
        {t("Go to the latest game")}
      </Button>
    );
  }
  if (!seats.length) return <p class="hint">{t("If they play again, you will follow them.")}</p>;
  const [asker] = view.rematch_offers;
  const asked = view.policy.rematch === "both" && asker !== undefined;
  const waiting = asked && seats.includes(asker);
  const offer = attempt(
    () => session.offerRematch(),
    t("Your request to play again was not sent."),
  );
  const withdraw = attempt(() => session.withdrawRematch(), t("Your offer was not withdrawn."));
  return (
    <>
      <p class="result-offer" role="status">
        {waiting &&
          rich("Waiting for {name} to agree…", { name: <Name table={table} seat={1 - asker} /> })}
        {asked &&
          !waiting &&
          rich("{name} wants to play again.", { name: <Name table={table} seat={asker} /> })}
        {asked && " "}
        {unsent}
      </p>
      {waiting ? (
        <Button key="withdraw" onClick={withdraw}>
          {t("Withdraw the offer")}
        </Button>
      ) : (
        <Button key="offer" kind={kind} icon="again" onClick={offer}>
          {asked ? t("Accept") : goesOn(view) ? t("Next game") : t("Rematch")}
        </Button>
      )}
    </>
  );
}
