import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { brotliCompressSync, gzipSync } from "node:zlib";
import { defineConfig, type Plugin } from "vite";
import { messages } from "./scripts/messages-plugin.ts";

/** Writes .br and .gz beside each script and style sheet, so the server never compresses them. */
function precompress(): Plugin {
  return {
    name: "precompress",
    writeBundle({ dir = "" }, bundle) {
      for (const file of Object.values(bundle)) {
        if (!/\.(js|css|svg)$/.test(file.fileName)) continue;
        const content = file.type === "chunk" ? file.code : file.source;
        const path = join(dir, file.fileName);
        writeFileSync(`${path}.br`, brotliCompressSync(content));
        writeFileSync(`${path}.gz`, gzipSync(content, { level: 9 }));
      }
    },
  };
}

export default defineConfig({
  root: "client/web",
  plugins: [messages(), precompress()],
  build: {
    outDir: "../../dist/public",
    emptyOutDir: true,
    // The Content-Security-Policy allows no font or script in a data: URL.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    // Its advice on slow plugins would greet everyone who starts Parlour on a busy machine.
    rolldownOptions: { checks: { bundlerTimings: false } },
  },
});
