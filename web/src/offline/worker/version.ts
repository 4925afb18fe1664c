import { copyResponse } from "workbox-core";
import { PrecacheController } from "workbox-precaching";
import { type BuiltFile, filesFor, PAGE, type Release } from "../release";

/** Enough to hide the latency of many small files, and to leave connections for the page. */
const AT_ONCE = 3;

/**
 * The files of one version. Versions share a cache, whose keys hold each file's hash: so an update
 * fetches only what changed, overwrites nothing, and goes on where it broke off.
 *
 * Workbox names, serves and deletes the files. Its own download is not used, because it runs only
 * on installation, and could not replace files that were cleared later.
 */
export class Version {
  readonly precache = new PrecacheController();
  private readonly files: BuiltFile[];
  private saving?: Promise<void>;

  constructor(
    private readonly release: Release,
    language: string | null,
  ) {
    this.files = filesFor(release, language);
    this.precache.addToCacheList(
      this.files.map(({ path, integrity }) =>
        path === PAGE
          ? { url: path, revision: integrity + release.pageHash }
          : { url: path, revision: integrity, integrity },
      ),
    );
  }

  /** Fetch and store what is missing. */
  save(onProgress: (share: number) => Promise<void>): Promise<void> {
    this.saving ??= this.saveMissing(onProgress).finally(() => {
      this.saving = undefined;
    });
    return this.saving;
  }

  private async saveMissing(onProgress: (share: number) => Promise<void>): Promise<void> {
    const cache = await this.cache();
    const queue = await this.missing();
    const total = bytesOf(this.files);
    let stored = total - bytesOf(queue);
    const work = async () => {
      for (let file = queue.shift(); file; file = queue.shift()) {
        const response = await (file.path === PAGE ? this.fetchPage() : fetchFile(file));
        // A browser refuses a redirected response as the answer to a navigation.
        await cache.put(
          this.key(file),
          response.redirected ? await copyResponse(response) : response,
        );
        stored += file.bytes;
        await onProgress(stored / total);
      }
    };
    const results = await Promise.allSettled(Array.from({ length: AT_ONCE }, work));
    for (const result of results) if (result.status === "rejected") throw result.reason;
  }

  /** Hosts add to pages, so this one is known by its script, and not by a hash. */
  private async fetchPage(): Promise<Response> {
    const response = await fetch(PAGE, { cache: "reload" });
    if (response.ok && (await response.clone().text()).includes(this.release.entry))
      return response;
    throw new Error(`${PAGE} is missing, or belongs to another version`);
  }

  private async missing(): Promise<BuiltFile[]> {
    const stored = new Set((await (await this.cache()).keys()).map(({ url }) => url));
    return this.files.filter((file) => !stored.has(this.key(file)));
  }

  private key({ path }: BuiltFile): string {
    return this.precache.getCacheKeyForURL(path) as string;
  }

  private cache(): Promise<Cache> {
    return caches.open(this.precache.strategy.cacheName);
  }
}

/** What the page has already fetched comes from the browser's cache, if its hash is right. */
async function fetchFile({ path, integrity }: BuiltFile): Promise<Response> {
  const get = (cache: RequestCache) => fetch(path, { integrity, cache });
  const nameHoldsHash = path.includes("/");
  return nameHoldsHash ? get("force-cache").catch(() => get("reload")) : get("reload");
}

function bytesOf(files: BuiltFile[]): number {
  return files.reduce((sum, file) => sum + file.bytes, 0);
}
