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

/** Stand-ins for socket.io's WebTransport and binary messages, which Parlour never uses, to keep an invite small. */
const UNUSED_PARTS: [RegExp, string][] = [
  [/engine\.io-client.*webtransport\.js$/, "export class WT {}"],
  [/socket\.io-parser.*\/is-binary\.js$/, "export const isBinary = () => false, hasBinary = isBinary;"],
  [/socket\.io-parser.*\/binary\.js$/, "export const deconstructPacket = null, reconstructPacket = null;"],
  [/engine\.io-parser.*base64-arraybuffer\.js$/, "export const decode = null;"],
  [
    /engine\.io-parser.*encodePacket\.browser\.js$/,
    `import { PACKET_TYPES } from "./commons.js";
    export const encodePacketToBinary = null;
    export const encodePacket = ({ type, data }, _supportsBinary, done) => done(PACKET_TYPES[type] + (data ?? ""));`,
  ],
];

function withoutUnusedParts(): Plugin[] {
  return UNUSED_PARTS.map(([id, code]) => ({
    name: `without ${id}`,
    load: { filter: { id }, handler: () => code },
  }));
}

/** With any other NODE_ENV in the shell, Vite would build the page with 4 KB of debugging aids. */
const alwaysProduction: Plugin = {
  name: "always production",
  apply: "build",
  config() {
    process.env.NODE_ENV = "production";
  },
};

export default defineConfig(({ command }) => ({
  root: "client/web",
  plugins: [
    alwaysProduction,
    command === "build" ? translatedMessages() : englishMessages(),
    withoutUnusedParts(),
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
