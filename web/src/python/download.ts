/** Fetches the runtime's files. They are stored gzipped, since a static host may not compress. */

import runtime from "../../generated/runtime.json" with { type: "json" };

const manifest = runtime.files;

export type FileName = keyof typeof manifest;
export type OnProgress = (loaded: number, total: number) => void;
export type Fetch = (url: string) => Promise<Response>;

/** The pack with Python's catalogue of a language, if it has one. */
export function localePacks(language: string): FileName[] {
  return (Object.keys(manifest) as FileName[]).filter((name) => name === `locale.${language}`);
}

/** A file did not arrive whole. Trying again may help. */
export class DownloadError extends Error {
  override name = "DownloadError";

  constructor(url: string, cause: unknown) {
    super(`${url} could not be downloaded: ${cause}`, { cause });
  }
}

/** Some files that are fetched side by side, with one figure for their progress. */
export class Download {
  private loaded = 0;
  private readonly total: number;
  private readonly base: string;
  private readonly fetch: Fetch;
  private readonly onProgress: OnProgress;

  constructor(base: string, fetch: Fetch, names: FileName[], onProgress: OnProgress) {
    // The address of the app, or of its runtime folder.
    this.base = `${base.replace(/\/(runtime\/?)?$/, "")}/runtime/`;
    this.fetch = fetch;
    this.onProgress = onProgress;
    this.total = names.reduce((sum, name) => sum + manifest[name].size, 0);
    this.advance(0);
  }

  /** Fails unless all of the file is there: gzip ends with its length and checksum. */
  bytes(name: FileName): Promise<Uint8Array<ArrayBuffer>> {
    return this.attempt(name, async (url) => {
      const response = await this.fetch(url);
      if (!response.ok || !response.body) throw new Error(`status ${response.status}`);
      const counter = new TransformStream({
        transform: (chunk, next) => {
          this.advance(chunk.length);
          next.enqueue(chunk);
        },
      });
      const body = response.body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
      return new Uint8Array(await new Response(body).arrayBuffer());
    });
  }

  script<Exports>(name: FileName): Promise<Exports> {
    return this.attempt(name, async (url) => {
      const exports = await import(/* @vite-ignore */ url);
      this.advance(manifest[name].size);
      return exports;
    });
  }

  private async attempt<Result>(name: FileName, get: (url: string) => Promise<Result>) {
    const url = this.base + manifest[name].file;
    try {
      return await get(url);
    } catch (cause) {
      throw new DownloadError(url, cause);
    }
  }

  private advance(bytes: number): void {
    this.loaded = Math.min(this.loaded + bytes, this.total);
    this.onProgress(this.loaded, this.total);
  }
}
