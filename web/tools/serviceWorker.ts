/** A Vite plugin that writes `sw.js`: a list of the built files, and the worker that keeps them. */
import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { basename, join, relative, resolve, sep } from "node:path";
import { build, type Plugin } from "vite";
import { type BuiltFile, NO_PAGE_HASH, type Release } from "../src/offline/release.ts";

const WORKER = "sw.js";
/** A browser that has service workers reads the fonts as WOFF2. */
const NEVER_FETCHED = /\.(woff|map)$/;

export function serviceWorker(): Plugin {
  let root = "";
  let outDir = "";
  let entry = "";
  const languages = new Map<string, string>();
  return {
    name: "service-worker",
    apply: "build",
    enforce: "post",
    configResolved(config) {
      root = config.root;
      outDir = resolve(root, config.build.outDir);
    },
    writeBundle(_, bundle) {
      for (const chunk of Object.values(bundle)) {
        if (chunk.type !== "chunk") continue;
        const source = chunk.facadeModuleId ?? "";
        if (chunk.isEntry && source.endsWith(".html")) entry = chunk.fileName;
        if (source.endsWith(".po")) languages.set(chunk.fileName, basename(source, ".po"));
      }
    },
    async closeBundle() {
      if (!entry) return; // The build failed.
      const release: Release = {
        files: listFiles(outDir, languages),
        entry,
        screens: readdirSync(join(root, "src/screens")).sort(),
        pageHash: NO_PAGE_HASH,
      };
      const licence = readFileSync(join(root, "node_modules/workbox-core/LICENSE"), "utf8");
      await build({
        root,
        configFile: false,
        publicDir: false,
        logLevel: "warn",
        define: { "process.env.NODE_ENV": '"production"' },
        build: {
          outDir,
          emptyOutDir: false,
          reportCompressedSize: false,
          rolldownOptions: {
            input: join(root, "src/offline/worker/index.ts"),
            output: {
              format: "iife",
              entryFileNames: WORKER,
              postBanner: `/* Includes Workbox.\n${licence}*/\nconst RELEASE = ${JSON.stringify(release)};`,
            },
          },
        },
      });
    },
  };
}

export function listFiles(folder: string, languages: Map<string, string>): BuiltFile[] {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((found) => found.isFile())
    .map((found) => relative(folder, join(found.parentPath, found.name)).replaceAll(sep, "/"))
    .filter((path) => path !== WORKER && !NEVER_FETCHED.test(path))
    .sort()
    .map((path) => {
      const content = readFileSync(join(folder, path));
      const language = languages.get(path) ?? path.match(/^runtime\/locale\.([\w-]+)-\w+\./)?.[1];
      return {
        path,
        bytes: content.length,
        integrity: integrityOf(content),
        language: language?.replace("_", "-"),
      };
    });
}

function integrityOf(content: Buffer): string {
  return `sha256-${createHash("sha256").update(content).digest("base64")}`;
}
