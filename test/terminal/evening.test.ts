import { expect, it } from "vitest";
import { ManualClock } from "../support/clock.ts";
import { connectTo, serve, tempFolder } from "../support/server.ts";
import { parlour } from "./support.ts";

const QUICK_RPS = { game: "rps", name: "Ada", options: { target: 1 } };

it("accepts another game, takes a word back, proposes, and removes a gatecrasher", async () => {
  const server = await serve();
  const ada = parlour(["play", "rps", "--server", server.url, "--friend", "--name", "Ada"]);
  const [, code] = await ada.printed(/\/r\/(\w{6})[\s\S]*or \/quit to leave/);
  const ben = await connectTo(server);
  await ben.must("room:join", { room: code, name: "Ben" });
  ada.type("/resign", "y");
  await ben.sees((room) => room.rematch === 0);
  await ben.must("room:propose", { game: "hangman", options: { rounds: 1 } });
  await ada.printed(/Ben would like to play Hangman \(1 round\)\.\nPlay Hangman.*\(y\/n\) $/);
  ada.type("y", "otter", "Ykk");
  await ben.sees((room) => room.game === "hangman");
  await ben.move({ word: "otter" });
  await ada.printed(/1 word each[\s\S]*You solved it[\s\S]*Type \/withdraw/);
  ada.type("/withdraw");
  await ben.sees((room) => room.view.withdrawn);
  ada.type("Yak");
  await ben.sees((room) => room.view.masked);
  await ben.move({ guess: "yak" });

  ada.type("/play chess", "/play rps colour=red", "/play rps target=100", "/play rps target=3");
  await ada.printed(/Choose one of[\s\S]*from: target, turnSeconds[\s\S]*1 to 99[\s\S]*You have offered/);
  const { proposal } = await ben.sees((room) => room.proposal);
  await ben.must("room:accept", { proposal: proposal.id });
  await ada.printed(/Rock-paper-scissors: you are Ada.*\nFirst to 3/);
  ada.type("/remove", "/lock", "y");
  await ada.printed(/Ben was removed\. To keep them out[\s\S]*\?key=\w+/);
  expect(await ben.sees((room) => room.locked)).toMatchObject({ removed: true, tally: [0, 1] });
});

it("queues for a seat, plays, goes to the back, and is told of being removed", async () => {
  const server = await serve();
  const [ada, ben] = [await connectTo(server), await connectTo(server)];
  const { code } = await ada.must("room:create", { ...QUICK_RPS, public: true });
  await ada.must("room:configure", { winnerStays: true });
  await ben.must("room:join", { room: code, name: "Ben" });
  const link = `${server.url}/r/${code}`;
  const [cy, watcher] = [parlour(["join", link, "--name", "Cy"]), parlour(["watch", link])];
  await Promise.all([cy.printed(/You are next in line/), watcher.printed(/Type \/queue/)]);
  watcher.type("/queue sh1t");
  await watcher.printed(/can't be shown here, so you are Player 5\. Type \/name.*\nYou are number 2 in line/);

  await ben.must("room:leave");
  cy.type("s");
  await cy.printed(/you are Cy, against Ada[\s\S]*You threw scissors/);
  await watcher.printed(/You are next in line/);
  await ada.sees((room) => room.view?.thrown[1]);
  await ada.move({ throw: "rock" });
  await cy.printed(/Standings: Ada 2 wins[\s\S]*watching Ada and Player 5\.[\s\S]*You are next in line/);
  expect(cy.output).not.toContain("Play again");

  const { line } = await ada.sees((room) => room.line[0]?.name === "Cy");
  await ada.must("room:remove", { guest: line[0].id });
  expect(await cy.exited).toBe(0);
  expect(cy.output).toMatch(/You were removed from the room\.\n$/);
  await ada.must("room:finish");
  await watcher.printed(/The evening is over/);
});

it("waits in a line that has yet to start, takes over from its host, and starts it", async () => {
  const clock = new ManualClock();
  const server = await serve({}, { clock });
  const [ada, ben] = [await connectTo(server), await connectTo(server)];
  const { code } = await ada.must("room:create", QUICK_RPS);
  await ada.must("room:configure", { winnerStays: true, paused: true });
  const cy = parlour(["join", `${server.url}/r/${code}`, "--name", "Cy"]);
  await cy.printed(/has yet to start the game\.\nAda is the host[\s\S]*You are next in line/);
  await ben.must("room:queue", { room: code, name: "Ben" });
  ada.close();
  await expect.poll(async () => (await ben.must("room:watch")).takeOverInMs).toBe(60_000);
  clock.advance(60_000);
  await cy.printed(/The host is away\. You can \/take-over/);
  cy.type("/take-over");
  await cy.printed(/You are the host now/);
  cy.type("/resume");
  await cy.printed(/you are Cy, against Ben/);
});

it("plays the crowd from one terminal, and votes from another, in both games", async () => {
  const { url } = await serve();
  const host = parlour(["play", "rps", "--server", url, "--friend", "--name", "Ada"]);
  const [, link] = await host.printed(/(http\S+\/r\/\w{6})[\s\S]*or \/quit to leave/);
  host.type("/crowd");
  await host.printed(/against The crowd/);
  const [voter, silent] = [parlour(["join", link]), parlour(["watch", link])];
  const silentEnd = silent.finish();
  await silent.printed(/Vote for rock/);
  voter.type("lizard", "p");
  host.type("r");
  await host.printed(/You threw rock/);
  await host.printed(/Type \/close/);
  host.type("/close");
  await voter.printed(/Your vote is in[\s\S]*The crowd voted: paper 1\.\nThe crowd's paper beats Ada's rock/);
  host.type("/resign");
  expect(await silentEnd).toBe(0);
  expect(silent.output).toContain("Ada resigned");

  host.type("/play hangman rounds=3", "/draw");
  voter.type("ж", "q");
  await voter.printed(
    /3 words; a point to the crowd[\s\S]*Vote for a letter or a word[\s\S]*Your vote is in/,
  );
  await host.printed(/A word was drawn[\s\S]*Type \/close/);
  host.type("/close");
  await voter.printed(/The crowd voted: q 1\.\nThe crowd guessed q/);

  host.type("/pause", "/skip");
  await voter.printed(/The game is paused\.[\s\S]*It was skipped, and nobody scores/);
  host.type("peter pan");
  voter.type("wendy");
  await voter.printed(/Word 2 of 3[\s\S]*Your vote is in/);
  host.type("/resume");
  await host.printed(/The game is on\.\s+The vote closes/);
  host.type("/close");
  await host.printed(/The crowd voted: a whole word 1\.\nThe crowd guessed a whole word: a miss\./);
  expect(host.output).not.toMatch(/wendy|ran out of time/);
});

it("warns a crowd's host who quits, and keeps the room when they only close the program", async () => {
  const [{ url }, home] = [await serve(), tempFolder()];
  const host = parlour(["play", "rps", "--server", url, "--friend", "--name", "Ada"], home);
  const [, link] = await host.printed(/(http\S+\/r\/\w{6})[\s\S]*or \/quit to leave/);
  host.type("/crowd");
  await host.printed(/against The crowd/);
  const voter = parlour(["join", link]);
  await voter.printed(/Vote for rock/);
  host.type("/quit");
  await host.printed(/the game ends for everyone/);
  host.type("/resign");
  await host.printed(/Play again/);
  await host.finish();

  const back = parlour(["join", link], home);
  await back.printed(/Play again/);
  back.type("y", "/quit", "/quit");
  await voter.printed(/The match has stopped\.\nNOBODY WINS[\s\S]*The room has closed/);
});

it("gives one try at a server's daily word", async () => {
  const [{ url }, home] = [await serve(), tempFolder()];
  const command = ["play", "--daily", "--server", url];
  const first = parlour(command, home);
  first.type("/resign");
  expect(await first.exited).toBe(0);
  const [, word] = await first.printed(/The daily word for \d{4}-[\s\S]*The word was "(.+)"[\s\S]*tomorrow/);

  const [again, offline] = [parlour(command, home), parlour(["play", "--daily"])];
  expect([await again.exited, await offline.exited]).toEqual([0, 1]);
  expect(again.output).toContain(`The word was "${word}"`);
  expect(offline.output).toContain("add --server");
});
