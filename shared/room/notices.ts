// What a friend who has no page open on the room is told about it: at once, and when they come back.
import { otherSeat, SEATS, type Seat } from "../seat.ts";
import { isBetweenFriends, owesMove } from "./absence.ts";
import type { Change } from "./change.ts";
import type { Context } from "./context.ts";
import { membersOf, type Notice, personIn, type Room, seatOf } from "./room.ts";

/**
 * The change with the notices that it gives, noted as given. A player gets each kind once
 * until their own next command, so nothing that the other does can make a stream of them.
 */
export function withNotices(
  before: Room,
  change: Change,
  actor: string | undefined,
  context: Context,
): Change {
  const room = withMissed(before, change.room, actor, context);
  const notices: Notice[] = [];
  let told = room.told?.filter(({ player }) => player !== actor && seatOf(room, player) !== null);
  for (const seat of SEATS) {
    const player = personIn(room, seat)?.player;
    if (!player || player === actor || context.presence.isPresent(player)) continue;
    const kinds = eventsFor(seat, before, room, context).filter((kind) => !wasTold(room, { player, kind }));
    if (!kinds[0]) continue;
    notices.push({ player, kind: kinds[0] });
    told = [...(told ?? []), ...kinds.map((kind) => ({ player, kind }))];
  }
  if (told === room.told && room === change.room) return change;
  return { ...change, room: { ...room, told: told?.length ? told : undefined }, notices };
}

/** Whether the player has been given this notice, and has sent no command since. */
export function wasTold({ told }: Room, { player, kind }: Notice): boolean {
  return told?.some((each) => each.player === player && each.kind === kind) ?? false;
}

/** Notes where the logs stood when an absent friend first missed something. Their next command clears that. */
function withMissed(before: Room, room: Room, actor: string | undefined, { presence }: Context): Room {
  const isSameSitting = room.sitting === before.sitting;
  let missed = room.missed?.filter(({ player }) => player !== actor && isSameSitting);
  if (room.logged !== before.logged && isSameSitting && !room.line && isBetweenFriends(room)) {
    for (const { player } of membersOf(room)) {
      if (player === actor || presence.isPresent(player) || missed?.some((each) => each.player === player))
        continue;
      const { matches, chat } = before.logged;
      missed = [...(missed ?? []), { player, since: { turn: before.turn, matches, chat } }];
    }
  }
  return missed === room.missed ? room : { ...room, missed: missed?.length ? missed : undefined };
}

/** What a change means for a seat. Only the first is sent, and it stands for the rest. */
function eventsFor(seat: Seat, before: Room, room: Room, context: Context): Notice["kind"][] {
  if (room.line || !isBetweenFriends(room)) return [];
  const [other, result] = [otherSeat(seat), room.match?.result];
  const isProposed = room.proposal !== undefined && room.proposal.id !== before.proposal?.id;
  const events: [Notice["kind"], boolean][] = [
    ["joined", before.seats[other] === null && room.seats[other] !== null],
    ["move", room.match?.state !== before.match?.state && owesMove(room, seat, context)],
    ["ended", room.logged.matches > before.logged.matches],
    ["rematch", isProposed || (result?.rematch === other && before.match?.result?.rematch !== other)],
  ];
  return events.flatMap(([kind, hasHappened]) => (hasHappened ? kind : []));
}
