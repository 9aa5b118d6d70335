import { defineConfig } from "vite";

/** The `parlour` command, bundled with its libraries: loading 600 files one by one was half of its start-up. */
export default defineConfig({
  ssr: {
    noExternal: true,
    // The first two load files of their own. The rest are not needed to start.
    external: ["libsql", "piscina", "ioredis", "prom-client", "socket.io-client"],
  },
  build: {
    ssr: "bin/parlour.ts",
    outDir: "dist/bin",
    license: { fileName: "licences.md" },
    rolldownOptions: {
      checks: { bundlerTimings: false },
      output: { comments: false },
    },
  },
});
