import { defineConfig } from "vite";
import { compilePo } from "./tools/compilePo.ts";

export default defineConfig({
  plugins: [compilePo()],
  build: {
    outDir: "../src/dicearena/server/static",
    emptyOutDir: true,
    license: { fileName: "licences.txt" },
    assetsInlineLimit: 0,
    // three.js is one large chunk, loaded only by the screens that draw in 3D.
    chunkSizeWarningLimit: 800,
    reportCompressedSize: false,
  },
  logLevel: "warn",
});
