import { describe, expect, test } from "vitest";
import { ManualClock } from "../support/clock.ts";
import { openConnection } from "../support/cluster.ts";
import { shows } from "../support/connection.ts";
import { connectTo, serve } from "../support/server.ts";
import { BOTH_STORES } from "../support/stores.ts";
import { afterWaiting } from "../support/time.ts";

const refusal = async (player, ...request) => (await player.send(...request)).error?.code;
const vote = (voter, move, id = voter.room.vote.id) => voter.send("room:vote", { vote: id, move });

async function crowdRoom(request, start = async (...args) => [await serve(...args)], size = 4) {
  const clock = new ManualClock();
  const nodes = await start({}, { clock });
  const host = await connectTo(nodes[0]);
  const { code } = await host.must("room:create", request);
  await host.must("room:add-crowd");
  const voters = await Promise.all(
    Array.from({ length: size }, (_, at) => connectTo(nodes[at % nodes.length])),
  );
  await Promise.all(voters.map((voter) => voter.must("room:watch", { room: code })));
  return { clock, nodes, host, code, voters };
}

describe.each(BOTH_STORES)("%s", (_name, start) => {
  test("the commonest throw is played ten seconds after the first ballot, and no count shows before the reveal", async () => {
    const { clock, host, voters } = await crowdRoom({ game: "rps" }, start);
    const { id } = host.room.vote;
    clock.advance(3_600_000);
    expect(await host.must("room:watch")).toMatchObject({
      seats: [{}, { crowd: true }],
      vote: { id, voters: 0 },
    });
    for (const [at, choice] of ["rock", "rock", "paper", "paper"].entries())
      await vote(voters[at], { throw: choice });
    await vote(voters[0], { throw: "paper" });
    expect((await host.must("room:watch")).vote).toEqual({ id, voters: 4, endsInMs: 10_000 });
    expect((await vote(host, { throw: "rock" })).error.code).toBe("not_allowed");

    await afterWaiting(clock, 10_000, host, (room) => room.view.thrown[1]);
    await voters[1].sees((room) => !room.vote);
    expect((await vote(voters[1], { throw: "rock" }, id)).error.code).toBe("stale_turn");
    expect(JSON.stringify([host, ...voters].map(({ frames }) => frames))).not.toMatch(/rock|paper/);
    expect(await host.move({ throw: "rock" })).toMatchObject({
      view: { score: [0, 1] },
      lastVote: { id, choice: "paper", counts: { rock: 1, paper: 3 } },
      vote: { voters: 0 },
    });
  });

  test("in Hangman a screen shows live counts of letters, and the host can close a vote early", async () => {
    const { clock, nodes, host, code, voters } = await crowdRoom({ game: "hangman" }, start);
    const screen = await connectTo(nodes.at(-1));
    await screen.must("room:watch", { room: code, screen: true });
    const { id } = (await host.move({ word: "kiwi" })).vote;
    expect(await refusal(host, "room:close-vote", { vote: id })).toBe("not_allowed");
    const replies = [];
    for (const [at, guess] of ["K", "k", "z", "ж"].entries())
      replies.push(await vote(voters[at], { guess }, id));
    expect(replies.map(({ error }) => error?.code)).toEqual([undefined, undefined, undefined, "invalid"]);
    await screen.sees((room) => room.vote?.endsInMs);
    expect((await afterWaiting(clock, 300, screen, (room) => room.vote.voters === 3)).vote.counts).toEqual({
      k: 2,
      z: 1,
    });

    expect(await refusal(voters[0], "room:close-vote", { vote: id })).toBe("not_seated");
    const closed = await host.must("room:close-vote", { vote: id });
    expect(closed).toMatchObject({
      view: { masked: "k___" },
      lastVote: { choice: "k" },
      vote: { voters: 0 },
    });
    expect(await refusal(host, "room:close-vote", { vote: id })).toBe("stale_turn");
  });
});

test("taking a word back drops its ballots, and a drawn word reaches nobody until it is over", async () => {
  const { host, voters } = await crowdRoom({ game: "hangman", options: { rounds: 1 } }, undefined, 1);
  const { id } = (await host.move({ word: "kiwi" })).vote;
  await vote(voters[0], { guess: "k" }, id);
  expect((await host.move({ withdraw: true })).vote).toBeUndefined();
  expect((await host.move({ draw: true })).vote.voters).toBe(0);
  expect((await vote(voters[0], { guess: "k" }, id)).error.code).toBe("stale_turn");
  const seen = JSON.stringify([host.frames, voters[0].frames]);
  expect(seen).not.toContain(JSON.stringify((await host.must("room:resign")).view.last.word));
});

test("a tie is drawn by lot", async () => {
  const { host, voters } = await crowdRoom({ game: "rps", options: { target: 99 } }, undefined, 2);
  const played = new Set();
  for (let round = 0; round < 40 && played.size < 2; round++) {
    const { id } = host.room.vote;
    await Promise.all([vote(voters[0], { throw: "rock" }, id), vote(voters[1], { throw: "paper" }, id)]);
    await host.must("room:close-vote", { vote: id });
    played.add((await host.move({ throw: "rock" })).view.last.throws[1]);
  }
  expect(played).toEqual(new Set(["rock", "paper"]));
});

test("the crowd accepts every rematch and proposal, and does not keep the room alive", async () => {
  const { host, voters } = await crowdRoom({ game: "rps" }, undefined, 1);
  await host.must("room:resign");
  expect((await host.must("room:rematch")).status).toBe("playing");
  await host.must("room:resign");
  expect(await host.must("room:propose", { game: "hangman" })).toMatchObject({
    status: "playing",
    view: { setter: 0 },
  });
  await host.must("room:leave");
  expect((await voters[0].sees((room) => room.closed)).ending).toBe("left");
});

test("after a restart in a vote, phones vote again by themselves, and one move is played", async () => {
  const { clock, nodes, host, code } = await crowdRoom({ game: "rps" }, undefined, 0);
  const [{ url, dataDir }] = nodes;
  const phone = openConnection({ url });
  await phone.watch(code);
  await phone.vote({ throw: "paper" });
  const { version } = await host.must("room:watch");
  await nodes[0].close();

  const again = await serve({ dataDir, port: Number(new URL(url).port) }, { clock });
  const back = await connectTo(again, { token: host.token });
  await expect.poll(async () => (await back.must("room:watch", { room: code })).vote.voters).toBe(1);
  await afterWaiting(clock, 10_000, back, (room) => room.view.thrown[1]);
  expect((await shows(phone, (room) => !room.vote)).version).toBe(version + 1);
  expect((await back.move({ throw: "rock" })).view.last.throws).toEqual(["rock", "paper"]);
});

test("every one of more spectators than are served in one go gets the move", async () => {
  const server = await serve();
  const host = await connectTo(server);
  const { code } = await host.must("room:create", { game: "rps", bot: "easy" });
  const crowd = await Promise.all(Array.from({ length: 230 }, () => connectTo(server)));
  await Promise.all(crowd.map((one) => one.must("room:watch", { room: code })));
  const { version } = await host.move({ throw: "rock" });
  const seen = await Promise.all(crowd.map((one) => one.sees((room) => room.view.last)));
  expect(new Set(seen.map((room) => room.version))).toEqual(new Set([version]));
});

test("the host changes the game in mid-match and the length of a vote, and the crowd stays", async () => {
  const { host, voters } = await crowdRoom({ game: "rps" });
  const { id } = host.room.vote;
  expect(host.room.voteSeconds).toBe(10);
  expect(await refusal(voters[0], "room:configure", { voteSeconds: 3 })).toBe("not_seated");
  expect(await refusal(host, "room:configure", { voteSeconds: 61 })).toBe("invalid");
  await host.must("room:configure", { voteSeconds: 30 });
  await vote(voters[0], { throw: "rock" });
  expect(await host.must("room:watch")).toMatchObject({ voteSeconds: 30, vote: { endsInMs: 30_000 } });

  const room = await host.must("room:propose", { game: "hangman" });
  expect(room).toMatchObject({
    game: "hangman",
    status: "playing",
    match: 2,
    tally: [0, 0],
    voteSeconds: 30,
  });
  expect(room.vote).toBeUndefined();
  expect((await vote(voters[1], { guess: "e" }, id)).error.code).toBe("stale_turn");
  expect((await host.send("room:history")).matches).toMatchObject([{ game: "rps", winner: "draw" }]);
});

test("shorter votes begin with the next, and one that is under way keeps its closing time", async () => {
  const { host, voters } = await crowdRoom({ game: "rps" });
  await vote(voters[0], { throw: "rock" });
  await host.must("room:configure", { voteSeconds: 1 });
  expect(await host.must("room:watch")).toMatchObject({ voteSeconds: 1, vote: { endsInMs: 10_000 } });
});
