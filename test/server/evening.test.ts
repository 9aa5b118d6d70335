import { describe, expect, test } from "vitest";
import { openDataFolder } from "../../server/store/sqlite/data-folder.ts";
import { connectTo, playRound, serve, startMatch } from "../support/server.ts";
import { BOTH_STORES } from "../support/stores.ts";

const refusal = async (player, ...request) => (await player.send(...request)).error?.code;
const HANGMAN = { game: "hangman", options: { rounds: 1, turnSeconds: 60 } };

async function afterOneMatch(server, second = server, request = {}) {
  const table = await startMatch(server, { game: "rps", options: { target: 1 }, ...request }, second);
  await playRound(table.ada, table.ben, ["rock", "scissors"]);
  return table;
}

describe.each(BOTH_STORES)("%s", (_name, start) => {
  test("two friends move on to the other game, and keep their seats, score, chat and history", async () => {
    const [one, other] = await start();
    const { ada, ben, code } = await afterOneMatch(one, other);
    await ada.must("room:chat", { text: "Words next?" });
    const { proposal, sitting } = await ada.must("room:propose", HANGMAN);
    expect(proposal).toMatchObject({ seat: 0, game: "hangman", summary: "1 round, 60 s a move" });
    expect(await refusal(ada, "room:accept", { proposal: proposal.id })).toBe("not_allowed");
    const accepted = await ben.must("room:accept", { proposal: proposal.id });
    expect(accepted).toMatchObject({
      code,
      sitting,
      game: "hangman",
      match: 2,
      tally: [1, 0],
      turnSeconds: 60,
    });
    expect(accepted.proposal).toBeUndefined();

    await ben.move({ word: "pear" });
    await ben.must("room:resign");
    expect(await ben.send("room:history")).toMatchObject({
      rounds: [{ match: 2, round: { word: "pear" } }],
      chat: [{ text: "Words next?" }],
      matches: [
        { match: 1, game: "rps", winner: 0, score: [1, 0] },
        { match: 2, game: "hangman", winner: 0, score: [0, 0] },
      ],
      room: { tally: [2, 0] },
    });
    const { rounds } = await ada.send("room:history", { match: 1 });
    expect(rounds).toMatchObject([{ match: 1, round: { throws: ["rock", "scissors"] } }]);
  });
});

test("a rematch always means the same game, and only the latest proposal can be accepted", async () => {
  const { ada, ben } = await afterOneMatch(await serve());
  const { proposal: first } = await ada.must("room:propose", HANGMAN);
  await ada.must("room:propose", { game: "rps", options: { target: 3 } });
  expect(await refusal(ben, "room:accept", { proposal: first.id })).toBe("stale_turn");
  expect(await ben.must("room:rematch")).toMatchObject({ status: "finished", rematch: 1 });
  expect(await ada.must("room:rematch")).toMatchObject({ status: "playing", view: { target: 1 } });
  expect(await refusal(ada, "room:propose", HANGMAN)).toBe("not_allowed");
});

test("a proposal passes the checks of a new room", async () => {
  const server = await serve();
  const { list } = await (
    await fetch(`${server.url}/api/lists`, { method: "POST", body: "pear\nplum" })
  ).json();
  const { ada, code } = await afterOneMatch(server, server, { public: true });
  const codes = [];
  for (const options of [{ rounds: 99 }, { list: "none" }, { solo: true }, { list }]) {
    codes.push(await refusal(ada, "room:propose", { game: "hangman", options }));
  }
  expect(codes).toEqual(["invalid", "invalid", "invalid", "not_allowed"]);
  expect(await refusal(ada, "room:propose", { game: "chess" })).toBe("invalid");
  const stranger = await connectTo(server);
  expect(await refusal(stranger, "room:propose", { room: code, turn: 0, game: "rps" })).toBe("not_seated");
});

test("an uploaded list's name is in no view", async () => {
  const server = await serve();
  const { list } = await (
    await fetch(`${server.url}/api/lists`, { method: "POST", body: "pear\nplum" })
  ).json();
  const { ada, ben } = await afterOneMatch(server);
  const { proposal } = await ada.must("room:propose", { game: "hangman", options: { list } });
  await ben.must("room:accept", { proposal: proposal.id });
  expect(JSON.stringify(ben.frames)).not.toContain(list);
});

test("with a seat free the change is immediate, and the room waits again", async () => {
  const server = await serve();
  const { ada, ben } = await afterOneMatch(server);
  await ben.must("room:propose", { game: "rps" });
  await ben.must("room:leave");
  expect((await ada.sees((room) => !room.seats[1])).proposal).toBeUndefined();
  expect(await ada.must("room:propose", HANGMAN)).toMatchObject({
    status: "waiting",
    game: "hangman",
    view: null,
  });
  expect((await ben.must("room:join")).view.phase).toBe("setting");
});

test("a move sent again after the game has changed is still known as a repeat", async () => {
  const ada = await connectTo(await serve());
  const { turn } = await ada.must("room:create", { game: "rps", bot: "normal" });
  const request = { id: "once", turn, move: { throw: "rock" } };
  await ada.must("room:move", request);
  await ada.must("room:resign");
  await ada.must("room:propose", HANGMAN);
  expect((await ada.must("room:move", request)).game).toBe("hangman");
});

test("against the CPU the change is immediate, and the hard bot keeps what it learnt", async () => {
  const server = await serve({ botDelay: 600_000 });
  const ada = await connectTo(server);
  await ada.must("room:create", { game: "rps", bot: "hard", options: { target: 9 } });
  for (let round = 0; round < 3; round++) await ada.move({ throw: "rock" });
  for (const game of ["hangman", "rps"]) {
    await ada.must("room:resign");
    expect(await ada.must("room:propose", { game })).toMatchObject({ game, status: "playing" });
  }
  await server.close();

  const { db, close } = openDataFolder(server.dataDir, false);
  const [document] = db.prepare("SELECT document FROM rooms").pluck().all();
  close();
  expect(JSON.parse(document).seats[1].memories.rps.study.rounds).toHaveLength(3);
});

test("the daily word cannot be proposed, or be left for another game or a second try", async () => {
  const ada = await connectTo(await serve());
  const daily = { game: "hangman", options: { daily: new Date().toISOString().slice(0, 10) } };
  await ada.must("room:create", { game: "rps", bot: "easy" });
  await ada.must("room:resign");
  expect(await refusal(ada, "room:propose", daily)).toBe("not_allowed");
  await ada.must("room:create", { ...daily, bot: "easy" });
  await ada.must("room:resign");
  expect(await refusal(ada, "room:propose", { game: "rps" })).toBe("not_allowed");
  expect(await refusal(ada, "room:remove")).toBe("not_allowed");
  expect(await refusal(ada, "room:configure", { winnerStays: true })).toBe("not_allowed");
});
