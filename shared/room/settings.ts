import type { Refusal } from "../protocol/refusal.ts";
import { refuse } from "../protocol/refusals.ts";
import type { Requests } from "../protocol/requests.ts";
import { randomHex } from "../random.ts";
import { type Change, changeTo } from "./change.ts";
import type { Context } from "./context.ts";
import { withVoteSeconds } from "./crowd.ts";
import { forbidden } from "./next-match.ts";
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
  if (!isInCharge(room, player)) return refuse("host_only");
  if (locked && room.isPublic) return refuse("public_lock");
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

function openLine(room: Room, owner: string, context: Context): Change | Refusal {
  const refusal = forbidden("share", room, context);
  if (refusal) return refusal;
  if (seatHeldBy(room, "crowd") !== null) return refuse("crowd_or_line");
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
