import { describe, expect, test } from "vitest";
import { ManualClock } from "../support/clock.ts";
import { openConnection } from "../support/cluster.ts";
import { shows } from "../support/connection.ts";
import { connectTo, serve, startMatch } from "../support/server.ts";
import { BOTH_STORES } from "../support/stores.ts";
import { afterWaiting, walkOff } from "../support/time.ts";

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

  test("while paused, ballots are counted and shown but no vote closes, and then it has its whole time", async () => {
    const { clock, host, voters } = await crowdRoom({ game: "hangman" }, start);
    const { id } = (await host.move({ word: "kiwi" })).vote;
    await vote(voters[0], { guess: "k" }, id);
    clock.advance(9_000);
    expect(await refusal(voters[0], "room:configure", { paused: true })).toBe("not_seated");
    expect((await host.must("room:configure", { paused: true })).vote.endsInMs).toBeUndefined();
    await voters[1].sees((room) => room.paused);
    clock.advance(120_000);
    await vote(voters[1], { guess: "k" }, id);
    await afterWaiting(clock, 2_000, voters[3], (room) => room.vote.voters === 2);
    expect(await refusal(host, "room:close-vote", { vote: id })).toBe("not_allowed");

    const resumed = await host.must("room:configure", { paused: false });
    expect([resumed.paused, resumed.vote]).toEqual([
      undefined,
      { id, voters: 2, endsInMs: 10_000, counts: { k: 2 } },
    ]);
    await afterWaiting(clock, 10_000, host, (room) => room.view.masked === "k___");
  });

  test("whole words compete with the letters, each by itself, and no wrong one is ever shown", async () => {
    const { host, voters } = await crowdRoom({ game: "hangman" }, start, 5);
    await host.move({ word: "Cœur de lion" });
    const holdVote = async (...guesses) => {
      const { id } = host.room.vote;
      for (const [at, guess] of guesses.entries())
        expect(await vote(voters[at], { guess }, id)).toEqual({ ok: true });
      const open = (await host.must("room:watch")).vote;
      expect(open.voters).toBe(guesses.length);
      return host.must("room:close-vote", { vote: id });
    };
    expect((await holdVote("zebra", "yak", "walrus", "e", "E")).lastVote).toMatchObject({
      counts: { e: 2, "*": 1 },
      choice: "e",
    });
    expect((await holdVote("Zébra", "ZEB-RA", "o")).view).toMatchObject({
      remaining: 5,
      wrongWords: 1,
      misses: [],
    });
    expect((await vote(voters[0], { guess: "zebra" }, host.room.vote.id)).error.code).toBe("invalid");
    expect((await vote(voters[0], { guess: "ß".repeat(61) }, host.room.vote.id)).ok).toBe(false);
    const solved = await holdVote("coeur de lion", "CŒUR-DE-LION", "courdelion", "o", "o");
    expect(solved).toMatchObject({
      view: { score: [0, 1], last: { solved: true } },
      lastVote: { choice: "*" },
    });
    await host.send("room:history");
    expect(JSON.stringify([host, ...voters].map(({ frames }) => frames))).not.toMatch(/zebra|walrus|"yak"/i);
  });

  test("a player has one ballot, which a new tab is told of, and a socket that does not follow has none", async () => {
    const { nodes, host, code, voters } = await crowdRoom({ game: "hangman" }, start, 2);
    const { id } = (await host.move({ word: "kiwi" })).vote;
    await vote(voters[0], { guess: "k" }, id);
    const tab = await connectTo(nodes.at(-1), { token: voters[0].token });
    expect(await refusal(tab, "room:vote", { room: code, vote: id, move: { guess: "z" } })).toBe(
      "not_allowed",
    );
    expect((await tab.send("room:watch", { room: code })).ballot).toEqual({ vote: id, choice: "k" });
    expect((await voters[1].send("room:watch")).ballot).toBeUndefined();
    await vote(tab, { guess: "plum" });
    expect(await voters[0].send("room:watch")).toMatchObject({ ballot: { choice: "*" } });
    expect(voters[0].room.vote).toMatchObject({ voters: 1 });
    expect(voters[0].room.vote.counts).toEqual({ "*": 1 });
  });

  test("a lock shuts out new voters, and those who were there can come back through any node", async () => {
    const { nodes, host, code, voters } = await crowdRoom({ game: "rps" }, start, 2);
    await host.must("room:configure", { locked: true });
    const late = await connectTo(nodes.at(-1));
    expect((await late.send("room:watch", { room: code })).lockedOut).toBe(true);
    await host.must("room:configure", { newKey: true });
    expect((await vote(late, { throw: "rock" })).error.code).toBe("not_allowed");
    for (const [at, { token, socket }] of voters.entries()) {
      socket.close();
      const back = await connectTo(nodes.at(-1 - at) ?? nodes[0], { token });
      await back.must("room:watch", { room: code });
      expect(await vote(back, { throw: "rock" })).toEqual({ ok: true });
    }
    await host.must("room:configure", { locked: false });
    expect(await vote(late, { throw: "rock" })).toEqual({ ok: true });
  });

  test("words that share the lead are drawn by lot", async () => {
    const { host, voters } = await crowdRoom({ game: "hangman", options: { rounds: 10 } }, start, 2);
    const outcomes = new Set();
    for (let tries = 0; tries < 40 && outcomes.size < 2; tries++) {
      if (host.room.status === "finished") await host.must("room:rematch");
      const { id } = (await host.move({ word: "kiwi" })).vote;
      await Promise.all(["kiwi", "plum"].map((guess, at) => vote(voters[at], { guess }, id)));
      const { vote: next } = await host.must("room:close-vote", { vote: id });
      outcomes.add(next === undefined);
      if (next) await host.move({ skip: true });
    }
    expect(outcomes.size).toBe(2);
  });
});

test("a skipped word is shown and scores nothing, and only the crowd's can be skipped", async () => {
  const { nodes, host, voters } = await crowdRoom({ game: "hangman" }, undefined, 1);
  expect(await refusal(host, "room:move", { move: { skip: true } })).toBe("not_allowed");
  const { id } = (await host.move({ word: "kiwi" })).vote;
  await vote(voters[0], { guess: "kiwi" }, id);
  await host.must("room:close-vote", { vote: id });
  await host.move({ word: "plum" });
  expect(await host.move({ skip: true })).toMatchObject({
    winner: 1,
    view: { score: [0, 1], last: { word: "plum", solved: false, skipped: true } },
  });

  const { ada } = await startMatch(nodes[0], { game: "hangman" });
  await ada.move({ word: "kiwi" });
  expect(await refusal(ada, "room:move", { move: { skip: true } })).toBe("not_allowed");
  expect(await refusal(ada, "room:configure", { paused: true })).toBe("not_allowed");
});

test("a crowd that is opened paused draws no word, and a match that nobody played leaves no trace", async () => {
  const clock = new ManualClock();
  const host = await connectTo(await serve({}, { clock }));
  await host.must("room:create", { game: "rps" });
  expect(await host.must("room:add-crowd", { paused: true })).toMatchObject({
    paused: true,
    gathering: true,
  });
  await host.must("room:propose", { game: "hangman", options: { turnSeconds: 5 } });
  clock.advance(60_000);
  const started = await host.must("room:configure", { paused: false });
  expect(started).toMatchObject({ match: 1, turnEndsInMs: 5_000, view: { phase: "setting" } });
  expect((await host.send("room:history")).matches).toEqual([]);
  expect((await host.must("room:configure", { paused: true })).gathering).toBeUndefined();
});

test("the host's own list stays through another game, though no view names it", async () => {
  const { nodes, host } = await crowdRoom({ game: "rps" }, undefined, 0);
  const upload = await fetch(`${nodes[0].url}/api/lists?title=Mine`, { method: "POST", body: "kiwi\n" });
  const { list } = await upload.json();
  await host.must("room:propose", { game: "hangman", options: { list, rounds: 4 } });
  const { earlierTerms } = await host.must("room:propose", { game: "rps" });
  expect(earlierTerms).toMatchObject([{ game: "hangman", options: { rounds: 4 } }]);
  await host.must("room:propose", { game: "hangman", options: earlierTerms[0].options, keep: true });
  await host.move({ draw: true });
  expect((await host.move({ skip: true })).view).toMatchObject({ rounds: 4, last: { word: "kiwi" } });
  expect(JSON.stringify(host.frames)).not.toContain(list);
});

test("a name from before the crowd came is checked, and its owner can choose again", async () => {
  const { host } = await crowdRoom({ game: "rps", name: "evil.com" }, undefined, 0);
  expect(host.room).toMatchObject({ renamed: true, seats: [{ name: "Player 1" }, {}] });
  const room = await host.must("room:join", { name: "Mary.Ann" });
  expect([room.renamed, room.seats[0].name]).toEqual([undefined, "Mary.Ann"]);
});

test("a voter never becomes the host", async () => {
  const { clock, host, voters } = await crowdRoom({ game: "hangman" }, undefined, 1);
  await host.move({ word: "kiwi" });
  await walkOff(host, voters[0]);
  clock.advance(3_600_000);
  expect(await refusal(voters[0], "room:take-over")).toBe("not_seated");
  expect(await refusal(voters[0], "room:join")).toBe("room_full");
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
  expect(await voters[0].sees((room) => room.closed)).toMatchObject({ ending: "abandoned", tally: [0, 2] });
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
