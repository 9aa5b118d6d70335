import { Refusal } from "../protocol/refusal.ts";
import { refuse } from "../protocol/refusals.ts";
import type { Requests } from "../protocol/requests.ts";
import { randomHex, shortId } from "../random.ts";
import { type Change, changeTo } from "./change.ts";
import type { Context } from "./context.ts";
import { withVoteSeconds } from "./crowd.ts";
import { forbidden } from "./next-match.ts";
import { isGroup, isInCharge, type Room, seatHeldBy, seatOf } from "./room.ts";
import { withNamesChecked } from "./seating.ts";
import { withClocksRestarted } from "./timers.ts";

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
    // A new key lets in no voter whom the lock has shut out.
    lock: locked ? (room.lock ?? { id: shortId(context.random), voters: "" }) : undefined,
    muted,
    isChatOff: !chat || undefined,
  };
  const { winnerStays = room.line !== undefined } = request;
  const opened = winnerStays && !room.line ? openLine(next, player, context) : next;
  if (opened instanceof Refusal) return opened;
  const arranged = !winnerStays && room.line ? closeLine(opened, player) : opened;
  if (request.paused && !isGroup(arranged)) return refuse("pause_needs_group");
  if (isGroup(arranged) && (request.paused ?? room.pause)) {
    const pause = room.pause ?? (isGroup(room) || room.match ? "break" : "gathering");
    return changeTo({ ...arranged, pause });
  }
  return changeTo(room.pause ? withClocksRestarted({ ...arranged, pause: undefined }, context) : arranged);
}

function openLine(room: Room, owner: string, context: Context): Room | Refusal {
  const refusal = forbidden("share", room, context);
  if (refusal) return refusal;
  if (seatHeldBy(room, "crowd") !== null) return refuse("crowd_or_line");
  // Only the owner's proposal can stand, since it needs no acceptance.
  const proposal = room.proposal?.player === owner ? room.proposal : undefined;
  return {
    ...withNamesChecked(room, context),
    proposal,
    line: { owner, guests: [], arrivals: room.seats.length, standings: [] },
  };
}

/** Those in line become spectators, and those seated are numbered by their seats again. */
function closeLine(room: Room, owner: string): Room {
  const [first = null, second = null] = room.seats.map((occupant, seat) =>
    occupant?.kind === "person" ? { ...occupant, number: seat + 1 } : occupant,
  );
  const host = seatOf(room, owner) ?? room.host;
  return { ...room, seats: [first, second], host, line: undefined, proposal: undefined };
}
