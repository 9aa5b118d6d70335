import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { describe, expect, it, onTestFinished } from "vitest";
import { findProgram, PROGRAMS } from "../../scripts/programs.js";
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
});
