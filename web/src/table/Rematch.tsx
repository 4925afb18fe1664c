/** Offering, accepting and withdrawing the next game. */

import { useEffect, useState } from "preact/hooks";
import { ApiError, reachable, reasonOf } from "../api/client";
import { navigate } from "../shell/router";
import { useStore } from "../shell/store";
import { Button } from "../ui/Button";
import { notify } from "../ui/Notices";
import { useTask } from "../ui/useTask";
import type { TableProps } from "./hooks";
import { Name } from "./Name";
import { currentGame, goesOn } from "./series";
import { agree } from "./wording";

export function Rematch({ table }: TableProps) {
  const { view, seats, session, names } = table;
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
      navigate(`/table/${(await currentGame(view)).id}`, { replace: true });
    };
    return (
      <Button kind="primary" icon="next" onClick={attempt(follow, "That game was not opened.")}>
        Go to the latest game
      </Button>
    );
  }
  if (!seats.length) return <p class="hint">If they play again, you will follow them.</p>;
  const [asker] = view.rematch_offers;
  const asked = table.online && asker !== undefined;
  const waiting = asked && seats.includes(asker);
  const offer = attempt(() => session.offerRematch(), "Your request to play again was not sent.");
  const withdraw = attempt(() => session.withdrawRematch(), "Your offer was not withdrawn.");
  return (
    <>
      <p class="result-offer" role="status">
        {waiting && (
          <>
            Waiting for <Name table={table} seat={1 - asker} within /> to agree…{" "}
          </>
        )}
        {asked && !waiting && (
          <>
            <Name table={table} seat={asker} /> {agree(names[asker], "wants", "want")} to play
            again.{" "}
          </>
        )}
        {unsent}
      </p>
      {waiting ? (
        <Button key="withdraw" onClick={withdraw}>
          Withdraw the offer
        </Button>
      ) : (
        <Button key="offer" kind="primary" icon="again" onClick={offer}>
          {asked ? "Accept" : goesOn(view) ? "Next game" : "Rematch"}
        </Button>
      )}
    </>
  );
}
