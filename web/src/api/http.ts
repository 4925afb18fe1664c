/** The transport to the server that served this page. No file outside `api/` names an API path. */

import { language } from "../shell/language";
import { Feed } from "./feed";
import { abortStalled, type RequestOptions, request, whole } from "./request";
import type { KitSizes, Options, Server, Transport } from "./transport";
import type { GameName, Games, Update } from "./types";

const QUICK = { seconds: 8, retried: true };
/** The `Date` header counts whole seconds and may lag by one, so a small difference is noise. */
const CLOCK_TOLERANCE_SECONDS = 3;

const table = (id: string, part = "") => `/api/tables/${encodeURIComponent(id)}${part}`;
const kit = (game: GameName, part: string, sizes: KitSizes) =>
  `/api/kit/${game}/${part}?${new URLSearchParams(sizes)}`;

async function json<Answer>(path: string, options?: RequestOptions): Promise<Answer> {
  return whole((await request(path, options)).json());
}

function post<Answer>(path: string, options: RequestOptions): Promise<Answer> {
  return json(path, { method: "POST", ...options });
}

function events(id: string, after = 0, options?: Options): Promise<Update[]> {
  return json(table(id, after ? `/events?after=${after}` : "/events"), { ...options, fresh: true });
}

/** A page cannot set a socket's headers, so the language goes in its query. */
function openSocket(id: string, after: number): WebSocket {
  const origin = location.origin.replace(/^http/, "ws");
  return new WebSocket(`${origin}${table(id, "/events")}?after=${after}&batch=1&lang=${language}`);
}

const server: Server = {
  ping: async () => void (await request("/healthz", { seconds: 5 })),
  address: () => json("/api/address"),
  qr: (text) => post("/api/qr", { body: { text } }),
  say: (id, token, phrase) => post(table(id, "/phrases"), { token, body: { phrase }, ...QUICK }),
  kit: () => json("/api/kit"),
  kitPreview: (game, sizes, options) => json(kit(game, "preview", sizes), options),
  kitZip: async (game, sizes) =>
    whole((await request(kit(game, "zip", sizes), { seconds: 120 })).blob()),
};

export function httpTransport(): Transport {
  let games: Promise<Games> | undefined;
  let clockAhead = 0;
  /** By table: the feed that was opened last. */
  const feeds = new Map<string, Feed>();
  return {
    server,
    games() {
      games ??= json<Games>("/api/games").catch((error) => {
        games = undefined;
        throw error;
      });
      return games;
    },
    throws: (kind) => json(`/api/throws/${kind}`),
    now: () => Date.now() / 1000 + clockAhead,

    create: (body) => post("/api/tables", { body, seconds: 20, retried: true }),
    async view(id, options) {
      const answer = await request(table(id), { ...options, fresh: true });
      const ahead = (Date.parse(answer.headers.get("Date") ?? "") - Date.now()) / 1000 + 1;
      clockAhead = Math.abs(ahead) > CLOCK_TOLERANCE_SECONDS ? ahead : 0;
      return whole(answer.json());
    },
    events,
    follow(id, follower) {
      const feed = new Feed(follower, {
        openSocket: (after) => openSocket(id, after),
        poll: (after, options) => events(id, after, options),
        recovered: abortStalled,
      });
      feeds.set(id, feed);
      return {
        hello: () => feed.hello(),
        close() {
          if (feeds.get(id) === feed) feeds.delete(id);
          feed.close();
        },
      };
    },
    record: async (id) => whole((await request(table(id, "/record"))).text()),

    join: (id, body) => post(table(id, "/join"), { body, ...QUICK }),
    seat: (id, token) => json(table(id, "/seat"), { token, ...QUICK }),
    async act(id, token, body) {
      const feed = feeds.get(id);
      if (feed?.live) return { version: await feed.act(token, body) };
      // A flick is simulated before it is answered.
      const seconds = body.action.type === "flick" ? 30 : QUICK.seconds;
      return post(table(id, "/actions"), { token, body, ...QUICK, seconds });
    },
    addEntropy: (id, token, entropy) => post(table(id, "/entropy"), { token, body: { entropy } }),
    offerRematch: (id, token) => post(table(id, "/rematch"), { token, ...QUICK }),
    withdrawRematch: (id, token) =>
      json(table(id, "/rematch"), { method: "DELETE", token, ...QUICK }),

    coach: (id, token) => post(table(id, "/coach"), { token }),
    advice: (id, token) => post(table(id, "/advice"), { token }),
    reviewTable: (id, token, options) => json(table(id, "/review"), { ...options, token }),
    judgeFlick: (id, version, token) => json(table(id, `/flicks/${version}`), { token }),
    retryFlick: (id, version, token, body) =>
      post(table(id, `/flicks/${version}/retry`), { token, body }),
    reviewRecord: (body) => post("/api/reviews", { body }),
    analyse: (position) =>
      json(`/api/analysis/knucklebones?position=${encodeURIComponent(position)}`),
  };
}
