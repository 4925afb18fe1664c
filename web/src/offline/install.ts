/** Putting the app on the home screen. */

import { Store } from "../shell/store";

interface InstallOffer extends Event {
  prompt(): Promise<unknown>;
}

/** Set while the browser would install the app at a press. Only Chromium's family offers that. */
export const installOffer = new Store<InstallOffer | null>(null);

export function watchInstalling(onInstalled: () => void): void {
  addEventListener("beforeinstallprompt", (offer) => {
    offer.preventDefault(); // Its banner would cover a game.
    installOffer.set(offer as InstallOffer);
  });
  addEventListener("appinstalled", () => {
    installOffer.set(null);
    onInstalled();
  });
}

export function install(): void {
  installOffer.value?.prompt().catch(() => {});
  installOffer.set(null);
}

export function isInstalled(): boolean {
  return matchMedia("(display-mode: standalone)").matches;
}

/** An iPhone or iPad, where only the Share menu installs. */
export function installsByShareMenu(): boolean {
  return "standalone" in navigator && navigator.maxTouchPoints > 0 && !isInstalled();
}
