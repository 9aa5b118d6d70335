import { existsSync, readdirSync, readFileSync, readlinkSync } from "node:fs";
import { expect, it } from "vitest";
import { sparePort } from "../support/process.ts";
import { tempFolder } from "../support/server.ts";
import { listFile, parlour, THROW_PROMPT } from "./support.ts";

const WAYS = [
  ["r", "rock"],
  [" P ", "paper"],
  ["3", "scissors"],
  ["ROCK", "rock"],
  ["2", "paper"],
  ["Scissors\r", "scissors"],
  ["1", "rock"],
  ["paper", "paper"],
  ["s", "scissors"],
];
const BEATS = { rock: "scissors", paper: "rock", scissors: "paper" };
const LOSES_TO = { rock: "paper", paper: "scissors", scissors: "rock" };

it("plays rock-paper-scissors in the classic lines, drops no piped line and leaves no file", async () => {
  const home = tempFolder();
  const game = parlour(["play", "rps"], home);
  const ways = Array.from({ length: 12 }, () => WAYS).flat();
  game.type("x", "", ...ways.map(([typed]) => typed));
  expect(await game.finish()).toBe(0);

  const [, keys, ...lines] = game.output.split("\n");
  expect(keys).toMatch(/r\/p\/s.*1\/2\/3.*4, q or quit/);
  expect(lines.splice(1, 2)).toEqual([`${THROW_PROMPT}x`, THROW_PROMPT]);
  const score = { player: 0, cpu: 0 };
  let rounds = 0;
  for (; Math.max(score.player, score.cpu) < 5; rounds++) {
    const [typed, mine] = ways[rounds];
    expect(lines.shift()).toBe(`player score: ${score.player} cpu score: ${score.cpu}`);
    expect(lines.shift()).toBe(THROW_PROMPT + typed.replace("\r", ""));
    const result = lines.shift();
    if (result === `player's ${mine} beats cpu's ${BEATS[mine]}`) score.player += 1;
    else if (result === `cpu's ${LOSES_TO[mine]} beats player's ${mine}`) score.cpu += 1;
    else expect(result).toBe(`${mine} - ${mine} - it's a draw.`);
  }
  expect(lines[0]).toBe(score.player === 5 ? "PLAYER WINS!" : "CPU WINS!");
  expect(game.output).toContain(`(${rounds} seals checked)`);
  expect(game.output).toMatch(/habit.*\n\nPlay again\?/);
  expect(game.output).not.toContain("\x1b");
  expect(readdirSync(home)).toEqual([]);
});

it.skipIf(!existsSync("/proc/self/fd"))("opens no port, and exits cleanly when interrupted", async () => {
  const game = parlour(["play", "rps", "--bot", "hard"]);
  await game.printed(/CPU \(hard\)\. Learns how you play[\s\S]*r\/p\/s\): $/);
  const folder = `/proc/${game.child.pid}`;
  const opened = readdirSync(`${folder}/fd`).map((descriptor) => readlinkSync(`${folder}/fd/${descriptor}`));
  const networkSockets = readdirSync(`${folder}/net`)
    .filter((table) => /^(tcp|udp)6?$/.test(table))
    .flatMap((table) => readFileSync(`${folder}/net/${table}`, "utf8").split("\n"))
    .map((row) => `socket:[${row.trim().split(/\s+/)[9]}]`);
  expect(opened.filter((file) => networkSockets.includes(file))).toEqual([]);
  expect(await game.stop("SIGINT")).toBe(0);
  expect(game.output).toMatch(/r\/p\/s\): \n$/);
});

it("plays solo Hangman from a list of one's own, to a win and then a loss", async () => {
  const game = parlour(["play", "--solo", "--words", listFile("Star fruit: Five points\n42")]);
  game.type("T", "t", "q", "star-fruit", "maybe", "y", ..."bcdeg", "quit", "n");
  expect(await game.exited).toBe(0);
  expect(game.output).toMatch(/Read 1 word, 1 with a hint.*\n +Line 2: /);
  expect(game.output).toContain('from the list "My list"');
  expect(game.output).toContain(
    "\n_ _ _ _   _ _ _ _ _\nHint: Five points\nMisses: none\n6 attempts remaining\n",
  );
  expect(game.output).toContain("You have already guessed that.");
  expect(game.output).toContain(
    "\n_ t _ _   _ _ _ _ t\nHint: Five points\nMisses: q\n5 attempts remaining\n",
  );
  expect(game.output).toContain('You solved it, and won! The word was "Star fruit".');
  expect(game.output).toContain("Play again? (y/n) maybe\nPlay again? (y/n) y\n");
  expect(game.output).toContain("  |   O\n  |  /|\\\n  |  / \\\n");
  expect(game.output).toContain(
    '0 attempts remaining\nYou lost: no attempts left. The word was "Star fruit".',
  );
});

it("offers games, levels and lists in a menu, and takes turns without echoing a word", async () => {
  const game = parlour(["play"]);
  const wrongWords = ["xa", "xb", "xc", "xd", "xe", "xf"];
  game.type("9", "2", "easy", "animals", ...wrongWords, "no_good", "/suggest", "jackdaw", "/quit");
  expect(await game.exited).toBe(0);
  expect(game.output).toContain("Sets tough words and rarely misses yours.");
  expect(game.output).toMatch(/CPU \(easy\)[\s\S]*from the list "Animals"/);
  expect(game.output).toMatch(/cannot have an underscore[\s\S]*How about "/);
  expect(game.output).toMatch(/CPU guessed [\s\S]*The word was "jackdaw"[\s\S]*Word 3 of 4/);
  expect(game.output.slice(0, game.output.indexOf("CPU guessed"))).not.toMatch(/jackdaw|no_good/);
});

it("shows how a list is read, for people and as JSON", async () => {
  const file = listFile("Elk: Antlers\nELK\n42\nGnu: Horns");
  const [plain, json] = [parlour(["words", file]), parlour(["words", file, "--json"])];
  expect(await Promise.all([plain.exited, json.exited])).toEqual([0, 0]);
  expect(plain.output).toMatch(
    /^Elk {2}Antlers\nGnu {2}Horns\n[\s\S]*1 duplicate.*\n.*line 2, "ELK": .*\n.*line 3, "42": /,
  );
  expect(JSON.parse(json.output)).toMatchObject({
    words: [
      { word: "Elk", hint: "Antlers" },
      { word: "Gnu", hint: "Horns" },
    ],
    duplicates: 1,
    skipped: [{ line: 3 }],
  });
});

it.each([
  ["play rps --server 127.0.0.1:PORT", "No Parlour server answers at http://127.0.0.1:"],
  ["play --server 127.0.0.1:PORT", "No Parlour server answers at http://127.0.0.1:"],
  ["device --server 127.0.0.1:PORT", "No Parlour server answers at http://127.0.0.1:"],
  ["play rps --friend", "--friend needs a server"],
  ["play rps --solo", "are for Hangman"],
  ["play --list nope", "choose from animals, countries"],
  ["join K7QM3X", "not a link to a room"],
])("fails in one sentence: %s", async (command, cause) => {
  const game = parlour(command.replace("PORT", await sparePort()).split(" "));
  expect(await game.exited).toBe(1);
  expect(game.output.trimEnd().split("\n")).toEqual([expect.stringContaining(cause)]);
});

it("describes a solo game's bot by its words alone, since it never guesses", async () => {
  const game = parlour(["play"]);
  game.type("solo", "hard", "animals", "/quit");
  expect(await game.exited).toBe(0);
  expect(game.output).toContain("CPU (hard). Sets tough words.");
  expect(game.output).not.toMatch(/guesses|misses yours/);
});

it("gives a solo word's hint for an attempt, and does not blame the clock", async () => {
  const game = parlour(["play", "--solo", "--list", "animals"]);
  game.type("/hint", "/hint", "/quit");
  expect(await game.exited).toBe(0);
  expect(game.output).toMatch(
    /Type \/hint[\s\S]*You asked for the hint[\s\S]*Hint: [\s\S]*5 attempts[\s\S]*no hint to ask/,
  );
  expect(game.output).not.toContain("ran out of time");
});
