// The system programs that some tests need, and where they are on this computer.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** Chromium with no window, which opens a page for less. Debian has it, and not every other system does. */
export const HEADLESS_SHELL = "chromium-headless-shell";

/** Each program's Debian package, the setting that gives its path, and the names it goes by. */
export const PROGRAMS = {
  chromium: {
    debian: "chromium",
    setting: "PARLOUR_CHROMIUM",
    names: [
      HEADLESS_SHELL,
      "chromium",
      "chromium-browser",
      "google-chrome",
      "google-chrome-stable",
      "chrome",
      "Google Chrome",
    ],
  },
  firefox: { debian: "firefox-esr", setting: "PARLOUR_FIREFOX", names: ["firefox-esr", "firefox"] },
  webkit: {
    debian: "webkit2gtk-driver",
    setting: "PARLOUR_WEBKIT_DRIVER",
    names: ["WebKitWebDriver"],
    isLinuxOnly: true,
  },
  xvfb: { debian: "xvfb", setting: "PARLOUR_XVFB", names: ["Xvfb"], isLinuxOnly: true },
  redis: {
    debian: "redis-server",
    setting: "PARLOUR_REDIS_SERVER",
    names: ["redis-server", "valkey-server"],
  },
  caddy: { debian: "caddy", setting: "PARLOUR_CADDY", names: ["caddy"] },
  nginx: { debian: "nginx-light", setting: "PARLOUR_NGINX", names: ["nginx"] },
  openssl: { debian: "openssl", setting: "PARLOUR_OPENSSL", names: ["openssl"] },
  tmux: { debian: "tmux", setting: "PARLOUR_TMUX", names: ["tmux"] },
};

const USUAL_FOLDERS = [
  "/usr/sbin",
  "/Applications/Google Chrome.app/Contents/MacOS",
  "/Applications/Firefox.app/Contents/MacOS",
];

/** @type {(names: string[]) => string | undefined} */
export function findOnPath(names) {
  const folders = [...(process.env.PATH ?? "").split(delimiter), ...USUAL_FOLDERS];
  return names
    .flatMap((name) => folders.flatMap((folder) => [join(folder, name), join(folder, `${name}.exe`)]))
    .find((path) => existsSync(path));
}

/** @type {(program: { setting: string, names: string[] }) => string | undefined} */
export const findProgram = ({ setting, names }) => process.env[setting] || findOnPath(names);
