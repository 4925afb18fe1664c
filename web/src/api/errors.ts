/** How a request to a host fails, and what to do about it. */

const TEMPORARY_STATUSES = [0, 429, 503];

/** A refusal, or a request that got no answer. Show its `message`; decide on `code` or `status`. */
export class ApiError extends Error {
  /** `status` is HTTP's, or 0 when no answer came. `line` is the place of a fault in a record. */
  constructor(
    message: string,
    readonly code: string,
    readonly status = 0,
    readonly line: number | null = null,
  ) {
    super(message);
  }

  /** Whether the same request may work later. */
  get temporary(): boolean {
    return TEMPORARY_STATUSES.includes(this.status);
  }
}

/** Whether an error says that the host has no such table. */
export function isNotFound(error: unknown): boolean {
  return error instanceof ApiError && error.status === 404;
}

/** The text to show for anything that was thrown. */
export function reasonOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Repeat a request that is safe to repeat, while its failure is temporary and `again` allows. */
export async function retry<Answer>(
  send: (attempt: number) => Promise<Answer>,
  again: (failures: number) => boolean = (failures) => failures < 3,
): Promise<Answer> {
  for (let failures = 1; ; failures++) {
    try {
      return await send(failures);
    } catch (error) {
      if (!(error instanceof ApiError && error.temporary && again(failures))) throw error;
      // A server that is busy gets more room than a network that is down.
      const longest = error.status ? 3000 : 1000;
      await new Promise((wake) => setTimeout(wake, Math.min(300 * failures, longest)));
    }
  }
}
