import { pick } from "../../shared/random.ts";
import { owedMove } from "../support/moves.ts";
import { WORDS } from "./judge.ts";

// What a simulated person does next, as a request's name and payload. Each seed's people come for one kind of evening.

export const EVENINGS = ["pairs", "pairs", "line", "crowd"];

function anyTerms(world) {
  return {
    game: pick(["rps", "hangman"], world.random),
    options: { target: 2, rounds: 1, attempts: 2, turnSeconds: world.chance(0.5) ? 5 : undefined },
  };
}

/** For someone who is in no room. */
export function wayIn(world, rooms, isSpectator) {
  const anyOf = (some) => some[0] && { room: pick(some, world.random).code };
  const group = anyOf(
    rooms.filter(({ line, seats }) => line || seats.some((seat) => seat?.kind === "crowd")),
  );
  if (isSpectator) return rooms[0] && ["room:watch", group ?? anyOf(rooms)];
  if (world.evening !== "pairs") {
    if (group) return [world.evening === "line" ? "room:queue" : "room:watch", group];
    return world.chance(0.15) ? ["room:create", anyTerms(world)] : undefined;
  }
  const open = anyOf(rooms.filter(({ seats }) => seats.includes(null)));
  if (open && world.chance(0.6)) return ["room:join", open];
  if (world.chance(0.2)) return ["room:pair", { game: "rps" }];
  return ["room:create", { ...anyTerms(world), bot: world.chance(0.3) ? "easy" : undefined }];
}

/** Now and then, anything but a move. `line` is a text that no other chat line has. */
export function whim(world, view, line) {
  const { status, you, yourId, owner, proposal, vote } = view;
  if (you === null && !yourId) return undefined;
  if (status === "waiting" && world.evening === "line" && !view.line)
    return ["room:configure", { winnerStays: true }];
  if (status === "waiting" && world.evening === "crowd") return ["room:add-crowd", { voteSeconds: 1 }];
  if (owner && world.chance(0.02)) return ["room:propose", anyTerms(world)];
  if (owner && view.line[0] && world.chance(0.01))
    return ["room:remove", { guest: pick(view.line, world.random).id }];
  if (world.chance(status === "playing" || view.line ? 0.01 : 0.1)) return ["room:leave"];
  if (you === null) return undefined;
  if (world.chance(0.15)) return ["room:chat", { text: line }];
  if (vote && world.chance(0.1)) return ["room:close-vote", { vote: vote.id }];
  if (status === "waiting" && world.chance(0.05)) return ["room:add-bot", { bot: "easy" }];
  if (status === "finished" && proposal && world.chance(0.5))
    return ["room:accept", { proposal: proposal.id }];
  if (status === "finished" && world.chance(0.2)) return ["room:propose", anyTerms(world)];
  if (status === "finished" && world.chance(0.5)) return ["room:rematch"];
  if (world.chance(0.005)) return ["room:remove"];
  return status === "playing" && world.chance(0.01) ? ["room:resign"] : undefined;
}

/** A move or a ballot, if one is owed. */
export function duty(world, view) {
  const crowd = view.seats.findIndex((seat) => seat?.crowd);
  if (view.you === null && view.vote) {
    const move = owedMove({ ...view, you: crowd }, WORDS, world.random);
    return ["room:vote", { vote: view.vote.id, move }];
  }
  const move = owedMove(view, WORDS, world.random);
  if (move?.word && crowd >= 0 && world.chance(0.5)) return ["room:move", { move: { draw: true } }];
  return move && ["room:move", { move, seat: view.you }];
}

/** In the calm, an owner ends the evening, or its matches would never stop. */
export function windDown({ owner, status, podium }) {
  return owner && status !== "playing" && !podium ? ["room:finish"] : undefined;
}
