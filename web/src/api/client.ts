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
  /** Whether the caller will send it again, so that it may be given up when a drop has ended. */
  repeatable?: boolean;
  /** Keep clear of the browser's cache, where it would wait behind a lost request like it. */
  fresh?: boolean;
}

const repeatables = new Set<AbortController>();
let answers = 0;

/** The network is back. What was sent into the void is given up now, and not at its time limit. */
export function repeatStalled(): void {
  for (const limit of repeatables) limit.abort();
}

reachable.listen((back) => back && repeatStalled());

export async function request(
  path: string,
  init: RequestInit = {},
  { token, signal, seconds = 60, repeatable, fresh }: Options = {},
): Promise<Response> {
  const headers = { ...init.headers, ...(token && { Authorization: `Bearer ${token}` }) };
  const limit = new AbortController();
  const timer = setTimeout(() => limit.abort(), seconds * 1000);
  const abort = () => limit.abort();
  const [cache, answersBefore] = [fresh ? ("no-store" as const) : init.cache, answers];
  signal?.addEventListener("abort", abort, { once: true });
  if (repeatable) repeatables.add(limit);
  const answer = await fetch(path, { ...init, headers, cache, signal: limit.signal }).catch(
    () => null,
  );
  repeatables.delete(limit);
  clearTimeout(timer);
  signal?.removeEventListener("abort", abort);
  signal?.throwIfAborted();
  const answered = answer !== null && !GATEWAY_FAULTS.includes(answer.status);
  if (answered) answers++;
  // One that was lost in a drop which has since ended says nothing of the server now.
  const outdated = (repeatable || fresh) && limit.signal.aborted && answers > answersBefore;
  if (answered || !outdated) reachable.set(answered);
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
  send: (attempt: number) => Promise<Answer>,
  again: (failures: number) => boolean = (failures) => failures < 3,
): Promise<Answer> {
  for (let failures = 1; ; failures++) {
    try {
      return await send(failures);
    } catch (error) {
      if (!(error instanceof ApiError && error.passing && again(failures))) throw error;
      // A server that is busy gets more room than a network that is down.
      const longest = error.status ? 3000 : 1000;
      await new Promise((wake) => setTimeout(wake, Math.min(300 * failures, longest)));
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
