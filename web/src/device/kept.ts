/** Which games are played on this device. */

import { load, save } from "../shell/storage";
import { Store } from "../shell/store";

/** Whether a served app plays here all that involves nobody else. Setting it stores it. */
export const keptOnDevice = new Store(load("keptOnDevice") === true);

keptOnDevice.listen((kept) => save("keptOnDevice", kept));
addEventListener("storage", ({ key }) => {
  if (key?.endsWith(".keptOnDevice")) keptOnDevice.set(load("keptOnDevice") === true);
});

/** The id of a table on a device begins with 0, as no id from a server does. */
export function isOnDevice(id: string): boolean {
  return id.startsWith("0");
}
