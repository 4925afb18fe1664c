import { type RequestOptions, request, whole } from "../request";

/** The JSON that one of the club's routes answers. The cookie stands in for the player's key. */
export async function ask<Answer>(path: string, options?: RequestOptions): Promise<Answer> {
  const answer = await request(`/api${path}`, { seconds: 20, ...options });
  return answer.status === 204 ? (undefined as Answer) : whole(answer.json());
}

export const post = <Answer>(path: string, body: unknown = {}) =>
  ask<Answer>(path, { method: "POST", body });

/** For what is asked again and again, so that a lost request holds up no later one. */
export const POLLED = { seconds: 8, retried: true };
