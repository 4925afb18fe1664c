/** Your own profile. The cookie that the server sets stands in for its key. */

import { type RequestOptions, request, whole } from "../request";
import type { Schemas } from "../types";

export type Profile = Schemas["Profile"];

async function ask<Answer>(path: string, options?: RequestOptions): Promise<Answer> {
  return whole((await request(`/api${path}`, options)).json());
}

export const readMe = () => ask<Schemas["Me"]>("/me", { seconds: 10 });

export const createPlayer = (name: string, program = false) =>
  ask<Schemas["NewProfile"]>("/players", { method: "POST", body: { name, program } });
