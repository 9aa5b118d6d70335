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

/** socket.io bundles WebTransport, which Parlour never offers, and it would take 1 KB of an invite's 60. */
function withoutWebTransport(): Plugin {
  return {
    name: "without-webtransport",
    load: { filter: { id: /engine\.io-client.*webtransport\.js$/ }, handler: () => "export class WT {}" },
  };
}

export default defineConfig(({ command }) => ({
  root: "client/web",
  plugins: [
    command === "build" ? translatedMessages() : englishMessages(),
    withoutWebTransport(),
    precompress(),
  ],
  build: {
    outDir: "../../dist/public",
    emptyOutDir: true,
    // For older iPads, and the televisions that show the big screen. Naming them for scripts too would rewrite the
    // private fields that they have, and add 1.5 KB, so test/web/old-browsers.test.ts holds the syntax to them.
    target: "es2022",
    cssTarget: ["safari15", "chrome87"],
    // The Content-Security-Policy allows no font or script in a data: URL.
    assetsInlineLimit: 0,
    license: { fileName: "licences.md" },
    modulePreload: { polyfill: false },
    // Its advice on slow plugins would greet everyone who starts Parlour on a busy machine.
    rolldownOptions: { checks: { bundlerTimings: false } },
  },
}));
