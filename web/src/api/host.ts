/** The host that this page plays on. */

import { httpTransport } from "./http";
import type { Transport } from "./transport";

export const host: Transport = httpTransport();
