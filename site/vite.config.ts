// Builds what the npm package and every site share: the browser's files, and the builder that makes pages of lessons.

import { resolve } from "node:path";
import { defineConfig } from "vite";

const fromRoot = (path: string): string => resolve(import.meta.dirname, "..", path);

/** Users link to these or import them, so their names carry no hash. */
const PUBLIC_ENTRIES = {
  embed: fromRoot("site/widget/embed.ts"),
  define: fromRoot("site/widget/define.ts"),
  index: fromRoot("wasm/index.ts"),
};

export default defineConfig({
  root: fromRoot("site"),
  base: "./",
  logLevel: "warn",
  builder: {},
  environments: {
    client: {
      build: {
        outDir: fromRoot("build/package/browser"),
        emptyOutDir: true,
        manifest: "manifest.json",
        modulePreload: false,
        assetsInlineLimit: 0,
        rolldownOptions: {
          input: {
            ...PUBLIC_ENTRIES,
            reader: fromRoot("site/reader/main.ts"),
            playground: fromRoot("site/playground/main.tsx"),
            frame: fromRoot("site/embed/main.ts"),
          },
          preserveEntrySignatures: "exports-only",
          output: {
            entryFileNames: ({ name }) => (name in PUBLIC_ENTRIES ? "[name].js" : "assets/[name]-[hash].js"),
            assetFileNames: ({ names }) =>
              names[0]?.endsWith(".wasm") ? "[name][extname]" : "assets/[name]-[hash][extname]",
          },
        },
      },
    },
    ssr: {
      resolve: { noExternal: true },
      build: {
        outDir: fromRoot("build/package"),
        emptyOutDir: false,
        rolldownOptions: {
          input: { course: fromRoot("site/builder/index.ts") },
          // The builder checks claims on the engine that the package already holds.
          external: /\/wasm\/index\.ts$/,
          makeAbsoluteExternalsRelative: false,
          output: { paths: (id) => (id.endsWith("/wasm/index.ts") ? "./browser/index.js" : id) },
        },
      },
    },
  },
});
