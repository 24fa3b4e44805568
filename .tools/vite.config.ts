// Bundles the package's command. site/vite.config.ts builds the files that it loads from beside itself.
import { resolve } from "node:path";
import { defineConfig } from "vite";

export default defineConfig({
  root: resolve(import.meta.dirname, ".."),
  logLevel: "warn",
  plugins: [
    {
      name: "share-the-module-with-browsers",
      renderChunk: (code) => code.replaceAll('new URL("./shapelab', 'new URL("./browser/shapelab'),
    },
  ],
  build: {
    ssr: "wasm/command.ts",
    outDir: "build/package",
    emptyOutDir: false,
    rolldownOptions: { external: ["./course.js"] },
  },
});
