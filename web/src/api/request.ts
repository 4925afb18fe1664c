/** One HTTP request, with a time limit. It keeps `reachable` up to date. */

import { language, t } from "../shell/language";
import { ApiError } from "./errors";
import { reachable } from "./reachable";
import type { Options } from "./transport";
import type { Schemas } from "./types";

const GATEWAY_FAULTS = [502, 504];

export interface RequestOptions extends Options {
  method?: string;
  /** A Blob is sent as it is, and any other body as JSON. */
  body?: unknown;
  token?: string;
  /** Bypass the browser's cache, where it would wait behind a lost request for the same URL. */
  fresh?: boolean;
}

const retriedRequests = new Set<AbortController>();
let answers = 0;

/** Fail the requests that their callers retry, so that none waits out an outage that has ended. */
export function abortStalled(): void {
  for (const limit of retriedRequests) limit.abort();
}

reachable.listen((back) => back && abortStalled());

/** The answer, if its status is a success. Any other throws an `ApiError`. */
export async function request(path: string, options: RequestOptions = {}): Promise<Response> {
  const { signal, seconds = 60, retried, fresh } = options;
  const limit = new AbortController();
  const abort = () => limit.abort();
  const timer = setTimeout(abort, seconds * 1000);
  const answersBefore = answers;
  signal?.addEventListener("abort", abort, { once: true });
  if (retried) retriedRequests.add(limit);
  const answer = await fetch(path, { ...initOf(options), signal: limit.signal }).catch(() => null);
  retriedRequests.delete(limit);
  clearTimeout(timer);
  signal?.removeEventListener("abort", abort);
  signal?.throwIfAborted();
  const answered = answer !== null && !GATEWAY_FAULTS.includes(answer.status);
  if (answered) answers++;
  // A request lost in an outage that has since ended says nothing about the server now.
  const outdated = (retried || fresh) && limit.signal.aborted && answers > answersBefore;
  if (answered || !outdated) reachable.set(answered);
  if (!answered) throw new ApiError(t("The server is out of reach."), "unreachable");
  if (answer.ok) return answer;
  throw await refusalOf(answer);
}

/** Wait for the body of an answer. One that breaks off is a temporary failure. */
export function whole<Body>(body: Promise<Body>): Promise<Body> {
  return body.catch(() => {
    throw new ApiError(t("The answer was cut short."), "cut_short");
  });
}

function initOf({ method, body, token, fresh }: RequestOptions): RequestInit {
  const raw = body === undefined || body instanceof Blob;
  return {
    method,
    body: raw ? body : JSON.stringify(body),
    cache: fresh ? "no-store" : undefined,
    headers: {
      "Accept-Language": language,
      ...(!raw && { "Content-Type": "application/json" }),
      ...(token && { Authorization: `Bearer ${token}` }),
    },
  };
}

async function refusalOf(answer: Response): Promise<ApiError> {
  const { status } = answer;
  const problem: Partial<Schemas["Problem"]> | null = await answer.json().catch(() => null);
  const reason = problem?.detail ?? t("The server answered with status {status}.", { status });
  return new ApiError(reason, problem?.code ?? "unexpected_answer", status, problem?.line);
}
