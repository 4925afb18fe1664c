import { defineConfig } from "vite";
import { compilePo } from "./tools/compilePo.ts";
import { serviceWorker } from "./tools/serviceWorker.ts";

// Published from a branch, GitHub Pages drops a file whose name begins with an underscore.
const output = {
  chunkFileNames: ({ name }: { name: string }) => `assets/${name.replace(/^[_.]+/, "")}-[hash].js`,
};

export default defineConfig({
  // Scripts and styles find each other from wherever they lie. The page itself is served at every
  // path, so it names its files from the root, and `dicearena site` makes those names relative.
  base: "./",
  experimental: {
    renderBuiltUrl: (file, { hostType }) => (hostType === "html" ? `/${file}` : { relative: true }),
  },
  // Pyodide imports Node's modules only when it runs in Node.
  worker: { format: "es", rolldownOptions: { output, external: [/^node:/] } },
  plugins: [compilePo(), serviceWorker()],
  build: {
    outDir: "../src/dicearena/server/static",
    emptyOutDir: true,
    rolldownOptions: { output },
    license: { fileName: "licences.txt" },
    assetsInlineLimit: 0,
    // three.js is one large chunk, loaded only by the screens that draw in 3D.
    chunkSizeWarningLimit: 800,
    reportCompressedSize: false,
  },
  logLevel: "warn",
});
