import { isGroup, isHost } from "../../client/roles.ts";
import { REQUESTS } from "../../shared/protocol/requests.ts";
import { pick } from "../../shared/random.ts";
import { owedMove } from "../support/moves.ts";
import { anyTerms, COMMANDS, PAYLOADS } from "./commands.ts";
import { WORDS } from "./judge.ts";

// What a simulated person does next, as a request's name and payload.

/** What a seed's people come for, and whether most of what they send is drawn at random. */
export const SCENARIOS = [
  ["pairs", false],
  ["pairs", true],
  ["line", false],
  ["crowd", false],
  ["line", true],
  ["crowd", true],
  ["friends", false],
  ["line", true],
];

/**
 * How often a seed's people send a command at random, and which they draw from. Where that is often, about half of the
 * commands are left out, so that the rest reach states that need several of them in a row.
 */
export function randomPlayOfSeed(world, isOften) {
  return isOften
    ? { odds: 0.6, names: COMMANDS.filter(() => world.chance(0.5)) }
    : { odds: 0.02, names: COMMANDS };
}

/** Now and then, any command, whether or not it makes sense. */
export function randomCommand(world, view, text) {
  const { odds, names } = world.randomPlay;
  if (names.length === 0 || !world.chance(odds)) return undefined;
  const name = pick(names, world.random);
  // These take a person off to another room, where they meet nobody.
  if (!REQUESTS[name].shape.room && world.chance(0.9)) return undefined;
  return [name, PAYLOADS[name](world, view, text)];
}

/** For someone who is in no room. */
export function enterRoom(world, rooms, isSpectator) {
  const anyOf = (some) => some[0] && { room: pick(some, world.random).code };
  const group = anyOf(
    rooms.filter(({ line, seats }) => line || seats.some((seat) => seat?.kind === "crowd")),
  );
  if (isSpectator) return rooms[0] && ["room:watch", group ?? anyOf(rooms)];
  if (world.scenario === "line" || world.scenario === "crowd") {
    if (group) return [world.scenario === "line" ? "room:queue" : "room:watch", group];
    return world.chance(0.15) ? ["room:create", anyTerms(world)] : undefined;
  }
  const open = anyOf(rooms.filter(({ seats }) => seats.includes(null)));
  if (open && world.chance(0.6)) return ["room:join", open];
  if (world.scenario === "friends") return ["room:create", { game: pick(["rps", "hangman"], world.random) }];
  if (world.chance(0.2)) return ["room:pair", { game: "rps" }];
  return ["room:create", PAYLOADS["room:create"](world)];
}

/** Now and then, what a person in this place might well do besides moving. */
export function likelyCommand(world, view, text) {
  const { status, you, yourId, owner, proposal, vote } = view;
  if (you === null && !yourId) return undefined;
  if (status === "waiting" && world.scenario === "line" && !view.line)
    return ["room:configure", { winnerStays: true }];
  if (status === "waiting" && world.scenario === "crowd") return ["room:add-crowd", { voteSeconds: 1 }];
  if (isGroup(view) && isHost(view) && world.chance(view.paused ? 0.15 : 0.02))
    return ["room:configure", { paused: !view.paused }];
  if (view.takeOverInMs !== undefined && world.chance(0.1)) return ["room:take-over"];
  if (owner && world.chance(0.02)) return ["room:propose", anyTerms(world)];
  if (owner && view.line[0] && world.chance(0.01))
    return ["room:remove", { guest: pick(view.line, world.random).id }];
  if (world.chance((status === "playing" && world.scenario !== "friends") || view.line ? 0.01 : 0.07))
    return ["room:leave"];
  if (you === null) return undefined;
  if (view.callOffInMs === 0) return ["room:call-off"];
  if (status === "waiting" && view.game === "hangman" && world.chance(0.3))
    return ["room:move", { move: { word: pick(WORDS, world.random) } }];
  if (world.chance(0.15)) return ["room:chat", { text }];
  if (vote && world.chance(0.1)) return ["room:close-vote", { vote: vote.id }];
  if (vote && view.game === "hangman" && world.chance(0.03)) return ["room:move", { move: { skip: true } }];
  if (status === "waiting" && world.chance(0.05)) return ["room:add-bot", { bot: "easy" }];
  if (status === "finished" && proposal && world.chance(0.5))
    return ["room:accept", { proposal: proposal.id }];
  if (status === "finished" && world.chance(0.2)) return ["room:propose", anyTerms(world)];
  if (status === "finished" && world.chance(0.5)) return ["room:rematch"];
  if (world.chance(0.005)) return ["room:remove"];
  return status === "playing" && world.chance(0.01) ? ["room:resign"] : undefined;
}

/** A move or a ballot, if one is owed. */
export function owedRequest(world, view) {
  const crowd = view.seats.findIndex((seat) => seat?.crowd);
  if (view.you === null && view.vote) {
    const isWord = view.game === "hangman" && world.chance(0.3);
    const move = isWord
      ? { guess: pick(WORDS, world.random) }
      : owedMove({ ...view, you: crowd }, WORDS, world.random);
    return ["room:vote", { vote: view.vote.id, move }];
  }
  const move = owedMove(view, WORDS, world.random);
  if (move?.word && crowd >= 0 && world.chance(0.5)) return ["room:move", { move: { draw: true } }];
  return move && ["room:move", { move, seat: view.you }];
}

/** At the end, a host resumes and lets voters in, an owner finishes the evening, or its matches would never stop, and a player may tire of waiting. */
export function endingCommand(world, view) {
  const { owner, status, podium, claimInMs, paused, takeOverInMs } = view;
  if (isHost(view) && (paused || (view.locked && view.vote)))
    return ["room:configure", { paused: false, locked: false }];
  if (takeOverInMs !== undefined && world.chance(0.05)) return ["room:take-over"];
  if (owner && status !== "playing" && !podium) return ["room:finish"];
  return claimInMs !== undefined && world.chance(0.1) ? ["room:claim"] : undefined;
}
