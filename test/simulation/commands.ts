import { REQUESTS } from "../../shared/protocol/requests.ts";
import { pick } from "../../shared/random.ts";
import { owedMove } from "../support/moves.ts";
import { WORDS } from "./judge.ts";

/** Every request that changes a room, straight from the protocol's table. */
export const COMMANDS = Object.keys(REQUESTS).filter((name) => REQUESTS[name].shape.id);

export function anyTerms(world) {
  return {
    game: pick(["rps", "hangman"], world.random),
    options: { target: 2, rounds: 1, attempts: 2, turnSeconds: world.chance(0.5) ? 5 : undefined },
  };
}

const none = () => ({});
const anyFlag = (world) => (world.chance(0.2) ? world.chance(0.5) : undefined);
const withKey = (_world, view) => ({ key: view.key });

/**
 * For each command, a well-formed payload apart from its id, room and turn. It need not be allowed in the room
 * that `view` shows. `text` is a chat line that no other has.
 */
export const PAYLOADS = {
  "room:create": (world) => ({ ...anyTerms(world), bot: world.chance(0.3) ? "easy" : undefined }),
  "room:pair": () => ({ game: "rps" }),
  "room:join": withKey,
  "room:queue": withKey,
  "room:move": (world, view) => ({
    move: owedMove(view, WORDS, world.random) ?? pick([{ throw: "rock" }, { guess: "e" }], world.random),
    seat: view.you,
  }),
  "room:rematch": none,
  "room:resign": none,
  "room:claim": none,
  "room:call-off": none,
  "room:leave": none,
  "room:finish": none,
  "room:take-over": none,
  "room:add-bot": () => ({ bot: "easy" }),
  "room:add-crowd": (world) => ({ voteSeconds: 1, paused: anyFlag(world) }),
  "room:configure": (world) => ({
    locked: anyFlag(world),
    newKey: world.chance(0.05),
    muted: anyFlag(world),
    chat: anyFlag(world),
    paused: anyFlag(world),
    winnerStays: world.chance(0.6) || anyFlag(world),
    voteSeconds: world.chance(0.2) ? 2 : undefined,
  }),
  "room:remove": (world) => ({ guest: world.chance(0.5) ? `${world.between(1, 6)}` : undefined }),
  "room:propose": anyTerms,
  "room:accept": (_world, view) => ({ proposal: view.proposal?.id ?? "none" }),
  "room:close-vote": (_world, view) => ({ vote: view.vote?.id ?? "none" }),
  "room:chat": (_world, _view, text) => ({ text }),
};
