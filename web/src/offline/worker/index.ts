/**
 * The service worker. It installs only when every file of its version is stored, and takes over
 * from an older one only when a page says so, or when all are closed.
 */
import { clientsClaim } from "workbox-core";
import { PrecacheRoute } from "workbox-precaching";
import { registerRoute } from "workbox-routing";
import { type Order, PAGE, type Release, type Report, showsApp } from "../release";
import { Version } from "./version";

/** The build puts it at the top of the file. */
declare const RELEASE: Release;
declare const self: ServiceWorkerGlobalScope;

const folder = new URL("./", location.href);
const version = new Version(RELEASE, new URLSearchParams(location.search).get("lang"));

registerRoute(
  ({ request, url }) =>
    request.mode === "navigate" && showsApp(RELEASE, url.pathname.slice(folder.pathname.length)),
  version.precache.createHandlerBoundToURL(PAGE),
);
registerRoute(new PrecacheRoute(version.precache, { cleanURLs: false }));
clientsClaim();

self.addEventListener("install", (event) => event.waitUntil(save()));
// This deletes the files that only older versions had.
self.addEventListener("activate", version.precache.activate);
self.addEventListener("message", (event) => event.waitUntil(obey(event.data, event.source)));

async function obey(order: Order, page: ExtendableMessageEvent["source"]): Promise<void> {
  await save();
  if (order === "swap") return self.skipWaiting();
  const report: Report = { kind: "saved", entry: RELEASE.entry };
  page?.postMessage(report);
}

async function save(): Promise<void> {
  try {
    await version.save((share) => tellPages({ kind: "progress", share }));
  } catch (error) {
    await tellPages({ kind: "failed", full: (error as Error).name === "QuotaExceededError" });
    throw error;
  }
}

async function tellPages(report: Report): Promise<void> {
  for (const page of await self.clients.matchAll({ includeUncontrolled: true })) {
    if (page.url.startsWith(folder.href)) page.postMessage(report);
  }
}
