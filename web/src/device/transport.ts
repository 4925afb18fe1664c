/** The transport to the host on this device. */

import { ApiError } from "../api/errors";
import type { Follower, Options, Subscription, Transport } from "../api/transport";
import type { Update, View } from "../api/types";
import { t } from "../shell/language";
import { load, save } from "../shell/storage";
import { games, throws } from "./fixed";
import type { Call } from "./messages";
import { canRun, runtime } from "./runtime";
import { moveMade } from "./status";

const GONE = [404, 410];
const FOLLOW_AGAIN_MS = 1000;
/** More than a record may have, so that the host still refuses a file that was cut to this. */
const MOST_RECORD_BYTES = 2 ** 21;

function call(method: string, table = "", token = "", body: unknown = null): Call {
  const bytes = body instanceof Uint8Array ? body : new TextEncoder().encode(JSON.stringify(body));
  return { method, table, token, body: bytes };
}

/** There is no time limit: the worker answers, or it is replaced. */
function ask<Answer>(request: Call, { signal, quiet }: Options = {}): Promise<Answer> {
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    if (!canRun())
      throw new ApiError(t("This browser cannot run the games."), "no_webassembly", 501);
    // Any other request may be repeated unseen. A repeated action would be refused as too late.
    const lost = () => reject(new ApiError(t("The game had to be restarted."), "restarted"));
    const withdraw = runtime().ask({
      quiet,
      call: () => request,
      lost: request.method === "act" ? lost : undefined,
      hear({ answer, problem }) {
        signal?.removeEventListener("abort", abort);
        if (!problem) resolve(answer as Answer);
        else reject(new ApiError(problem.detail, problem.code, problem.status, problem.line));
      },
    });
    const abort = () => {
      withdraw();
      reject(signal?.reason);
    };
    signal?.addEventListener("abort", abort);
  });
}

function follow(id: string, follower: Follower): Subscription {
  let close: () => void;
  const open = () => {
    close = runtime().ask({
      call: () => call("follow", id, "", follower.after()),
      hear({ update, problem }) {
        if (!problem) follower.update(update as Update);
        else if (GONE.includes(problem.status)) follower.gone();
        else {
          const timer = setTimeout(open, FOLLOW_AGAIN_MS);
          close = () => clearTimeout(timer);
        }
      },
    });
  };
  open();
  return { hello() {}, close: () => close() };
}

/** These games exist nowhere else, so it is worth the one question that Firefox puts to the player. */
function askToKeepGames(): void {
  if (load("askedToKeep")) return;
  save("askedToKeep", true);
  navigator.storage?.persist?.().catch(() => {});
}

export function deviceTransport(): Transport {
  return {
    games,
    throws,
    now: () => Date.now() / 1000,

    create: (table) => ask(call("create", "", "", table)),
    view: (id, options) => ask(call("view", id), options),
    events: (id, after = 0, options) => ask(call("events", id, "", after), options),
    follow,
    record: (id) => ask(call("record", id)),

    join: (id, guest) => ask(call("join", id, "", guest)),
    seat: (id, token) => ask(call("seat", id, token)),
    async act(id, token, turn) {
      const view = await ask<View>(call("act", id, token, turn));
      moveMade.set(true);
      askToKeepGames();
      return view;
    },
    addEntropy: (id, token, entropy) => ask(call("addEntropy", id, token, { entropy })),
    offerRematch: (id, token) => ask(call("offerRematch", id, token)),
    withdrawRematch: (id, token) => ask(call("withdrawRematch", id, token)),

    coach: (id, token) => ask(call("coach", id, token)),
    advice: (id, token) => ask(call("advice", id, token)),
    reviewTable: (id, token, options) => ask(call("reviewTable", id, token), options),
    judgeFlick: (id, version, token) => ask(call("judgeFlick", id, token, version)),
    retryFlick: (id, version, token, table) => ask(call("retryFlick", id, token, [version, table])),
    async reviewRecord(file) {
      const bytes = new Uint8Array(await file.slice(0, MOST_RECORD_BYTES).arrayBuffer());
      return ask(call("reviewRecord", "", "", bytes));
    },
    analyse: (position) => ask(call("analyse", "", "", position)),
  };
}
