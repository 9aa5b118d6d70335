import { defineConfig } from "vite";
import manifest from "./package.json" with { type: "json" };

/**
 * The command, the library and the threads, bundled with every library that is not in `dependencies`. Those that are
 * there load files of their own. Loading the others' 600 files one by one would double the start-up.
 */
export default defineConfig({
  builder: {},
  build: { emptyOutDir: false, minify: false, rolldownOptions: { checks: { bundlerTimings: false } } },
  // socket.io asks for an older edition of this table than express, and each copy is 180 KB to load.
  resolve: { dedupe: ["mime-db"] },
  environments: {
    ssr: {
      resolve: { noExternal: true, external: Object.keys(manifest.dependencies) },
      build: {
        license: { fileName: "licences.md" },
        rolldownOptions: {
          input: Object.fromEntries(
            [
              "bin/parlour",
              "client/index",
              "server/index",
              "server/hangman/thinker",
              "server/hangman/reader/read",
            ].map((module) => [module, `${module}.ts`]),
          ),
          output: { chunkFileNames: "chunks/[name]-[hash].js", comments: false },
        },
      },
    },
    // "parlour/client" once more, with the browser's builds of its libraries.
    client: {
      build: {
        target: "es2022",
        lib: { entry: "client/index.ts", formats: ["es"], fileName: "client/browser" },
      },
    },
  },
});
