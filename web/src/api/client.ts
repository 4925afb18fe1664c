/** The old way to reach the server. Use `host` instead. */

import { host } from "./host";
import { type RequestOptions, request as send, whole } from "./request";

export { ApiError, reasonOf, retry as persist } from "./errors";
export { randomHex } from "./random";
export { reachable } from "./reachable";

type Options = RequestOptions & { repeatable?: boolean };

export const describeGames = () => host.games();

export function request(path: string, init: { method?: string } = {}, options: Options = {}) {
  return send(path, { ...init, ...options, retried: options.repeatable });
}

export async function get<Answer>(path: string, options?: Options): Promise<Answer> {
  return whole((await request(path, {}, options)).json());
}

export function post<Answer>(path: string, body?: unknown, options?: Options): Promise<Answer> {
  return get(path, { ...options, method: "POST", body });
}
