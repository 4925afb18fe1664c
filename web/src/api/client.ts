/** Requests to the server. Each gives its answer, or throws an `ApiError` fit to show. */

import { Store } from "../shell/store";
import type { Games, Schemas } from "./types";

const GATEWAY_FAULTS = [502, 504];

/** Whether the last request was answered. */
export const reachable = new Store(true);

export class ApiError extends Error {
  /** `status` is 0 when no answer came. `line` is the place of the fault in a record. */
  constructor(
    message: string,
    readonly status = 0,
    readonly line: number | null = null,
  ) {
    super(message);
  }

  /** Whether the same request may work later. */
  get passing(): boolean {
    return [0, 429, 503].includes(this.status);
  }
}

export interface Options {
  token?: string;
  signal?: AbortSignal;
  /** How long to wait for the answer. */
  seconds?: number;
}

export async function request(
  path: string,
  init: RequestInit = {},
  { token, signal, seconds = 60 }: Options = {},
): Promise<Response> {
  const headers = { ...init.headers, ...(token && { Authorization: `Bearer ${token}` }) };
  const limit = new AbortController();
  const timer = setTimeout(() => limit.abort(), seconds * 1000);
  signal?.addEventListener("abort", () => limit.abort(), { once: true });
  const answer = await fetch(path, { ...init, headers, signal: limit.signal }).catch(() => null);
  clearTimeout(timer);
  signal?.throwIfAborted();
  const answered = answer !== null && !GATEWAY_FAULTS.includes(answer.status);
  reachable.set(answered);
  if (!answered) throw new ApiError("The server is out of reach.");
  if (answer.ok) return answer;
  const problem: Partial<Schemas["Problem"]> = await answer.json().catch(() => ({}));
  const reason = problem.detail ?? `the server answered with status ${answer.status}`;
  throw new ApiError(sentence(reason), answer.status, problem.line);
}

export async function get<Answer>(path: string, options?: Options): Promise<Answer> {
  return read(await request(path, {}, options));
}

/** A Blob is sent as it is, and any other body as JSON. */
export async function post<Answer>(
  path: string,
  body?: unknown,
  options?: Options,
): Promise<Answer> {
  const content =
    body === undefined || body instanceof Blob
      ? { body }
      : { body: JSON.stringify(body), headers: { "Content-Type": "application/json" } };
  return read(await request(path, { method: "POST", ...content }, options));
}

/** Repeat a request that is safe to repeat, for as long as it is lost and `again` allows. */
export async function persist<Answer>(
  send: () => Promise<Answer>,
  again: (failures: number) => boolean = (failures) => failures < 3,
): Promise<Answer> {
  for (let failures = 1; ; failures++) {
    try {
      return await send();
    } catch (error) {
      if (!(error instanceof ApiError && error.passing && again(failures))) throw error;
      await new Promise((wake) => setTimeout(wake, Math.min(300 * failures, 3000)));
    }
  }
}

let games: Promise<Games> | undefined;

/** The bots and scoring tables, asked for once. */
export function describeGames(): Promise<Games> {
  games ??= get<Games>("/api/games").catch((error) => {
    games = undefined;
    throw error;
  });
  return games;
}

export function reasonOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** `crypto.getRandomValues` works on plain HTTP too. */
export function randomHex(bytes: number): string {
  const values = crypto.getRandomValues(new Uint8Array(bytes));
  return Array.from(values, (value) => value.toString(16).padStart(2, "0")).join("");
}

function read<Answer>(answer: Response): Promise<Answer> {
  return answer.json().catch(() => Promise.reject(new ApiError("The answer was cut short.")));
}

function sentence(reason: string): string {
  return reason.charAt(0).toUpperCase() + reason.slice(1) + (/[.?!]$/.test(reason) ? "" : ".");
}
