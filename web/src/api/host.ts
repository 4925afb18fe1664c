/** The hosts that this page plays on: the server that served it, this device, or both. */

import { keptOnDevice } from "../device/kept";
import { canRun, runtime } from "../device/runtime";
import { report } from "../device/status";
import { deviceTransport } from "../device/transport";
import { site } from "../shell/site";
import { httpTransport } from "./http";
import { routed } from "./routing";
import type { Transport } from "./transport";

const prefersDevice = () => site.static || (keptOnDevice.value && canRun());

export const host: Transport = routed(
  deviceTransport(),
  site.static ? undefined : httpTransport(),
  prefersDevice,
);

/** Python starts behind the first page, so that it is ready when the player is. */
function startAhead(): void {
  if (!prefersDevice()) return;
  if (canRun()) runtime().start();
  else report({ fault: "no_webassembly" });
}

startAhead();
keptOnDevice.listen(startAhead);
