import { Store } from "../shell/store";

/** Whether the server answered the last request. */
export const reachable = new Store(true);
