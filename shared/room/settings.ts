import type { Requests } from "../protocol/requests.ts";
import { randomHex } from "../random.ts";
import { Refusal } from "../refusal.ts";
import { type Change, changeTo } from "./change.ts";
import type { Context } from "./context.ts";
import { withVoteSeconds } from "./crowd.ts";
import { NEEDS_BOT } from "./next-match.ts";
import { isInCharge, type Room, seatHeldBy, seatOf } from "./room.ts";

const KEY_LENGTH = 16;

/** Changes whichever of the room's settings the request names. */
export function configure(
  room: Room,
  player: string,
  request: Requests["room:configure"],
  context: Context,
): Change | Refusal {
  const {
    newKey,
    locked = newKey || room.key !== undefined,
    muted = room.muted,
    chat = !room.isChatOff,
  } = request;
  if (!isInCharge(room, player))
    return new Refusal("not_allowed", "host_only", "Only the host can change the room's settings.");
  if (locked && room.isPublic)
    return new Refusal("not_allowed", "public_lock", "A public room cannot be locked.");
  const key = locked ? (!newKey && room.key) || randomHex(context.random).slice(0, KEY_LENGTH) : undefined;
  const next: Room = {
    ...withVoteSeconds(room, request.voteSeconds),
    key,
    muted,
    isChatOff: !chat || undefined,
  };
  if (request.winnerStays && !room.line) return openLine(next, player, context);
  return changeTo(request.winnerStays === false && room.line ? closeLine(next, player) : next);
}

function openLine(room: Room, owner: string, { game }: Context): Change | Refusal {
  if (game.needsBot?.(room.options)) return NEEDS_BOT;
  if (seatHeldBy(room, "crowd") !== null)
    return new Refusal("not_allowed", "crowd_or_line", "Guests cannot take turns while the crowd plays.");
  // Only the owner's proposal can stand, since it needs no acceptance.
  const proposal = room.proposal?.player === owner ? room.proposal : undefined;
  return changeTo({
    ...room,
    proposal,
    line: { owner, guests: [], arrivals: room.seats.length, standings: [] },
  });
}

/** Those in line become spectators, and those seated are numbered by their seats again. */
function closeLine(room: Room, owner: string): Room {
  const [first = null, second = null] = room.seats.map((occupant, seat) =>
    occupant?.kind === "person" ? { ...occupant, number: seat + 1 } : occupant,
  );
  const host = seatOf(room, owner) ?? room.host;
  return { ...room, seats: [first, second], host, line: undefined, proposal: undefined };
}
