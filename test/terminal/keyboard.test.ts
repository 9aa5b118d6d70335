import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { renderUnicodeCompact } from "uqr";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { findProgram, PROGRAMS } from "../../scripts/programs.js";
import { ManualClock } from "../support/clock.ts";
import { PARLOUR } from "../support/process.ts";
import { connectTo, serve, tempFolder } from "../support/server.ts";
import { THROW_PROMPT } from "./support.ts";

const TMUX = findProgram(PROGRAMS.tmux);

/** Runs the command in a real pseudo-terminal, and then shows its exit code and the terminal's modes. */
function inTerminal(args: string[], variables = {}) {
  const home = tempFolder();
  const env = { PATH: process.env.PATH, HOME: home, LANG: "C.UTF-8", ...variables };
  const tmux = (...words: string[]) =>
    execFileSync(TMUX, ["-S", join(home, "tmux"), "-f", "/dev/null", ...words], { env, encoding: "utf8" });
  const script = '"$@"; echo "exit $?"; stty -a; read line';
  tmux("new-session", "-d", "-x100", "-y80", "sh", "-c", script, "sh", process.execPath, PARLOUR, ...args);
  onTestFinished(() => void tmux("kill-server"));
  const text = (...flags: string[]) => tmux("capture-pane", "-p", "-J", "-S-", ...flags);
  return {
    text,
    press: (...keys: string[]) => tmux("send-keys", ...keys),
    shows: (pattern: string | RegExp) => expect.poll(text, { interval: 100 }).toMatch(pattern),
  };
}

describe.skipIf(!TMUX)("in a pseudo-terminal", () => {
  it("plays in colour with line editing, and gives the terminal back on Ctrl+C", async () => {
    const terminal = inTerminal(["play", "rps"]);
    await terminal.shows(THROW_PROMPT.trim());
    terminal.press("x", "BSpace", "p", "Enter", "s", "Enter");
    await terminal.shows(/s\): p *\n.*paper.*\nplayer score.*\n.*s\): s *\n.*scissors.*\nplayer score/);
    expect(terminal.text("-e")).toContain("\x1b[1m");
    terminal.press("C-c");
    await terminal.shows(/exit 0[\s\S]* icanon .* echo /);
  });

  it("hides a word as it is typed, even around news, and honours NO_COLOR and Ctrl+D", async () => {
    const server = await serve();
    const flags = ["--server", server.url, "--friend"];
    const terminal = inTerminal(["play", "hangman", ...flags], { NO_COLOR: "1" });
    await terminal.shows("/cpu");
    terminal.press("early", "Enter");
    await terminal.shows("Nothing to answer");
    const ben = await connectTo(server);
    await ben.must("room:join", { room: /\/r\/(\w{6})/.exec(terminal.text())[1], name: "Ben" });

    await terminal.shows("Your word");
    terminal.press("jack");
    await ben.must("room:chat", { text: "hurry" });
    await terminal.shows(/Ben says: hurry *\nYour word/);
    terminal.press("daw", "Enter");
    await terminal.shows("\n_ _ _ _ _ _ _");
    terminal.press("Up", "C-d");
    await terminal.shows(/Your seat is kept.*\nexit 0/);
    expect(terminal.text()).not.toMatch(/jack|daw/);
    expect(terminal.text("-e")).not.toContain("\x1b");
  });

  it("shows a shared invite as a QR code, and takes /help, /cpu and /react", async () => {
    const server = await serve({ publicUrl: "https://parlour.test" });
    const terminal = inTerminal(["play", "rps", "--server", server.url, "--friend", "--name", "Ada"]);
    await terminal.shows("/cpu");
    const [link] = /https:\S+/.exec(terminal.text());
    for (const row of renderUnicodeCompact(link, { border: 2 }).split("\n")) await terminal.shows(row);

    terminal.press("/help", "Enter");
    await terminal.shows("/react NAME");
    terminal.press("/cpu clever", "Enter");
    await terminal.shows("Choose one of: easy, normal, hard.");
    terminal.press("/cpu hard", "Enter");
    await terminal.shows(/against the CPU \(hard\)[\s\S]*r\/p\/s\):/);
    terminal.press("/react good game", "Enter");
    await terminal.shows("Ada reacts: good game");
  });

  it("says how long a timed turn lasts, and who ran out of time", async () => {
    const clock = new ManualClock();
    const server = await serve({}, { clock });
    const ada = await connectTo(server);
    const { code } = await ada.must("room:create", {
      game: "rps",
      name: "Ada",
      options: { turnSeconds: 600 },
    });
    const terminal = inTerminal(["join", `${server.url}/r/${code}`, "--name", "Ben"]);
    await terminal.shows(/You have \d+ seconds/);
    await ada.sees((room) => room.status === "playing");
    await ada.move({ throw: "rock" });
    clock.advance(600_000);
    // The scheduler may be between two timers, so those that are due are fired until the round has ended.
    await vi.waitUntil(() => {
      clock.advance(0);
      return ada.room.view.last;
    }, 20_000);
    await terminal.shows(/Ben ran out of time, and loses the round[\s\S]*You have \d+ seconds/);
  });
});
