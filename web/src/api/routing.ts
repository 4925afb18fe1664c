/** One transport over two hosts. A table stays with the host that created it. */

import { isOnDevice } from "../device/kept";
import { t } from "../shell/language";
import { ApiError } from "./errors";
import type { Transport } from "./transport";

const SERVERS_ID = /^[a-z2-7]{20}$/;

/** `prefersDevice` says who is asked for whatever involves neither a table nor another device. */
export function routed(
  device: Transport,
  remote: Transport | undefined,
  prefersDevice: () => boolean,
): Transport {
  const usual = () => (remote && !prefersDevice() ? remote : device);
  const hostOf = (id: string) => (remote && !isOnDevice(id) ? remote : device);
  /** A restored backup may name a server's games. They are not gone, so this is no 404. */
  const at = <Answer>(id: string, ask: (host: Transport) => Promise<Answer>) =>
    !remote && SERVERS_ID.test(id)
      ? Promise.reject(
          new ApiError(t("This game is on a server, and not on this device."), "elsewhere", 421),
        )
      : ask(hostOf(id));
  return {
    server: remote?.server,
    games: () => usual().games(),
    throws: (kind) => usual().throws(kind),
    now: (id) => (id ? hostOf(id) : usual()).now(id),

    create: (table) => (remote && table.seats.includes("invite") ? remote : usual()).create(table),
    view: (id, options) => at(id, (host) => host.view(id, options)),
    events: (id, after, options) => at(id, (host) => host.events(id, after, options)),
    follow: (id, follower) =>
      !remote && SERVERS_ID.test(id) ? { hello() {}, close() {} } : hostOf(id).follow(id, follower),
    record: (id) => at(id, (host) => host.record(id)),

    join: (id, guest) => at(id, (host) => host.join(id, guest)),
    seat: (id, token) => at(id, (host) => host.seat(id, token)),
    act: (id, token, turn) => at(id, (host) => host.act(id, token, turn)),
    addEntropy: (id, token, entropy) => at(id, (host) => host.addEntropy(id, token, entropy)),
    offerRematch: (id, token) => at(id, (host) => host.offerRematch(id, token)),
    withdrawRematch: (id, token) => at(id, (host) => host.withdrawRematch(id, token)),

    coach: (id, token) => at(id, (host) => host.coach(id, token)),
    advice: (id, token) => at(id, (host) => host.advice(id, token)),
    reviewTable: (id, token, options) => at(id, (host) => host.reviewTable(id, token, options)),
    judgeFlick: (id, version, token) => at(id, (host) => host.judgeFlick(id, version, token)),
    retryFlick: (id, version, token, table) =>
      at(id, (host) => host.retryFlick(id, version, token, table)),
    reviewRecord: (file) => usual().reviewRecord(file),
    analyse: (position) => usual().analyse(position),
  };
}
