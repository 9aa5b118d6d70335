import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import { brotliCompress, gzip } from "node:zlib";
import { defineConfig, type Plugin } from "vite";
import { englishMessages, translatedMessages } from "./scripts/messages/plugin.ts";

/** Writes .br and .gz beside each script and style sheet, so the server never compresses them. */
function precompress(): Plugin {
  return {
    name: "precompress",
    async writeBundle({ dir = "" }, bundle) {
      const files = Object.values(bundle).filter(({ fileName }) => /\.(js|css|svg)$/.test(fileName));
      const written = files.map(async (file) => {
        const content = file.type === "chunk" ? file.code : file.source;
        const path = join(dir, file.fileName);
        await writeFile(`${path}.br`, await promisify(brotliCompress)(content));
        await writeFile(`${path}.gz`, await promisify(gzip)(content, { level: 9 }));
      });
      await Promise.all(written);
    },
  };
}

export default defineConfig(({ command }) => ({
  root: "client/web",
  plugins: [command === "build" ? translatedMessages() : englishMessages(), precompress()],
  build: {
    outDir: "../../dist/public",
    emptyOutDir: true,
    // The Content-Security-Policy allows no font or script in a data: URL.
    assetsInlineLimit: 0,
    license: { fileName: "licences.md" },
    modulePreload: { polyfill: false },
    // Its advice on slow plugins would greet everyone who starts Parlour on a busy machine.
    rolldownOptions: { checks: { bundlerTimings: false } },
  },
}));
