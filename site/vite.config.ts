// Builds what the npm package and every site share: the browser's files, and the builder that makes pages of lessons.

import { resolve } from "node:path";
import { defineConfig, type Plugin } from "vite";

const fromRoot = (path: string): string => resolve(import.meta.dirname, "..", path);

/** Users link to these or import them, so their names carry no hash. */
const PUBLIC_ENTRIES = {
  embed: fromRoot("site/widget/embed.ts"),
  "embed-course": fromRoot("site/widget/embed-course.ts"),
  define: fromRoot("site/widget/define.ts"),
  index: fromRoot("wasm/index.ts"),
};

/** Vite wraps each import() in a helper that adds links to the page. Nothing here needs them, and the page may not be ours. */
const plainImports: Plugin = {
  name: "plain-imports",
  enforce: "pre",
  load: (id) => (id === "\0vite/preload-helper.js" ? "export const __vitePreload = (load) => load();" : null),
};

/** embed.js names what the widget imports, so that a browser asks for all of it in one round trip. */
const flatEmbed: Plugin = {
  name: "flat-embed",
  generateBundle(_, { "embed.js": ours, "embed-course.js": teachers, "define.js": define }) {
    for (const embed of [ours, teachers]) {
      if (embed?.type !== "chunk" || define.type !== "chunk") continue;
      embed.code = define.imports.map((file) => `import"./${file}";`).join("") + embed.code;
    }
  },
};

/** Chromium then compiles the whole file as it arrives, off the main thread, and not each function at its first call. */
const COMPILE_EAGERLY = "//# allFunctionsCalledOnLoad";

export default defineConfig({
  root: fromRoot("site"),
  base: "./",
  logLevel: "warn",
  builder: {},
  plugins: [plainImports, flatEmbed],
  environments: {
    client: {
      build: {
        outDir: fromRoot("build/package/browser"),
        emptyOutDir: true,
        manifest: "manifest.json",
        modulePreload: false,
        // The first with light-dark(). For older ones it would be rewritten, and no longer follow a host page's scheme.
        cssTarget: ["chrome123", "firefox120", "safari17.5"],
        assetsInlineLimit: 0,
        rolldownOptions: {
          input: {
            ...PUBLIC_ENTRIES,
            reader: fromRoot("site/reader/main.ts"),
            playground: fromRoot("site/playground/main.tsx"),
            frame: fromRoot("site/embed/main.ts"),
            launch: fromRoot("site/scorm/main.ts"),
          },
          preserveEntrySignatures: "exports-only",
          output: {
            postBanner: ({ name }) => (name === "define" || name === "wasm" ? COMPILE_EAGERLY : ""),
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
          output: {
            // Beside the entry, so that each finds browser/ by the same path.
            chunkFileNames: "course-[name].js",
            paths: (id) => (id.endsWith("/wasm/index.ts") ? "./browser/index.js" : id),
          },
        },
      },
    },
  },
});
