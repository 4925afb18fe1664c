/** What the player waits for, and what waits for them. To listen keeps their seeks alive. */

import { useEffect } from "preact/hooks";
import { type Agenda, openAgenda, readAgenda } from "../api/club/lobby";
import { Store, useStore } from "../shell/store";
import { refreshMe, useMe } from "./me";

const TICK_MS = 1000;
/** In ticks. The server repeats itself every 5 s, so a longer silence means a dead socket. */
const DOUBT_AT = 8;

const agenda = new Store<Agenda | undefined>(undefined);
let listeners = 0;
let stop: (() => void) | undefined;

/** Undefined without a profile, and until the server has answered. */
export function useAgenda(): Agenda | undefined {
  const id = useMe()?.id;
  useEffect(() => {
    if (!id) return;
    if (!listeners++) stop = listen();
    return () => --listeners || stop?.();
  }, [id]);
  return useStore(agenda);
}

/** After a request that changed it. Says whether the server answered. */
export function refreshAgenda(): Promise<boolean> {
  return readAgenda().then(
    (read) => {
      take(read);
      return true;
    },
    (error) => {
      if (error.code === "no_profile") void refreshMe();
      return false;
    },
  );
}

/** Requests and the socket may overtake each other. */
function take(read: Agenda): void {
  if (listeners && read.at >= (agenda.value?.at ?? 0)) agenda.set(read);
}

/** While the socket is silent, requests stand in. A new one is tried only once they are answered. */
function listen(): () => void {
  let socket: WebSocket | undefined;
  let [silence, age, asking, stopped] = [0, 0, false, false];
  const hangUp = () => {
    const old = socket;
    if (!old) return;
    old.onmessage = old.onclose = null;
    // Closing a socket that is still opening is logged as an error.
    if (old.readyState === WebSocket.CONNECTING) old.onopen = () => old.close();
    else old.close();
  };
  const connect = () => {
    hangUp();
    age = 0;
    socket = openAgenda();
    socket.onmessage = ({ data }) => {
      silence = 0;
      take(JSON.parse(data));
    };
    socket.onclose = () => {
      silence = DOUBT_AT;
    };
  };
  const timer = setInterval(async () => {
    age++;
    if (++silence < DOUBT_AT || asking) return;
    asking = true;
    const answered = await refreshAgenda();
    asking = false;
    if (answered && !stopped && age >= DOUBT_AT && silence >= DOUBT_AT) connect();
  }, TICK_MS);
  connect();
  void refreshAgenda();
  return () => {
    stopped = true;
    clearInterval(timer);
    hangUp();
    agenda.set(undefined);
  };
}
