import { useEffect, useState } from "preact/hooks";
import type { MyRoom } from "../../../../shared/protocol/player.ts";
import { hasMatch, type RoomView } from "../../../../shared/protocol/views.ts";
import { connect } from "../../../connection.ts";
import { hasBot, isMember } from "../../../roles.ts";
import { Wire } from "../../../wire.ts";
import { isOnDailyCard } from "../../games/hangman/daily/results.ts";
import { isAwaited } from "../../room/prompt.tsx";
import { isGame } from "../../session/game-ui.ts";
import { changeMe } from "../../session/me.ts";
import { credentialsOf } from "../../session/player.tsx";
import type { Requester } from "../../session/refusals.ts";

/** Half of what one socket may follow. The rest show as they were last saved. */
const MOST_FOLLOWED = 50;

export interface YourRoom extends Pick<MyRoom, "room" | "as"> {
  leave(): void;
}

/** The player's rooms as they stand, the most pressing first. Nobody in them sees you as being there. */
export function useYourRooms(saved: MyRoom[] | undefined, requester: Requester): YourRoom[] {
  // A challenge is listed by its own code, which outlives the room.
  const listed = (saved ?? []).filter(
    ({ room }) => isGame(room.game) && !room.challenge && !isOnDailyCard(room),
  );
  const followed = listed.filter(({ room, as }) => !as && !isAtRest(room)).slice(0, MOST_FOLLOWED);
  const views = useViews(followed.map(({ code }) => code));
  return listed
    .flatMap((mine) => {
      const room = followed.includes(mine) && mine.code in views ? views[mine.code] : mine.room;
      return room && isGame(room.game) && isMember(room)
        ? { room, as: mine.as, leave: () => void leave(mine, requester) }
        : [];
    })
    .sort((one, other) => urgencyOf(other) - urgencyOf(one));
}

/** These rooms' views as they change, all on one socket. A room that has gone is null. */
function useViews(codes: string[]): Record<string, RoomView | null> {
  const [views, setViews] = useState<Record<string, RoomView | null>>({});
  useEffect(() => {
    if (codes.length === 0) return undefined;
    const show = (code: string, room: RoomView | null): void => setViews((all) => ({ ...all, [code]: room }));
    const watch = (code: string): void =>
      wire.request("room:watch", { room: code, glance: true }, (reply) => {
        if (reply.ok || reply.error.code === "not_found") show(code, reply.ok ? reply.room : null);
      });
    const wire = new Wire(
      location.origin,
      credentialsOf(),
      ({ status }) => status === "online" && codes.forEach(watch),
    );
    wire.socket
      .on("room:state", (room) => show(room.code, room))
      .on("room:closed", ({ room }) => show(room, null));
    return () => wire.close();
  }, [codes.toSorted().join()]);
  return views;
}

async function leave({ code, as }: MyRoom, requester: Requester): Promise<void> {
  const connection = connect(location.origin, credentialsOf({ as }));
  const watched = await connection.watch(code, { glance: true });
  const hasLeft = watched.ok ? await requester.attempt(connection.leave()) : connection.state.gone;
  connection.close();
  if (hasLeft)
    changeMe(({ rooms }) => ({ rooms: rooms.filter((mine) => mine.code !== code || mine.as !== as) }));
}

/** Whether someone is waiting for your move or your answer. The computer does not mind waiting. */
export function needsYou({ room }: YourRoom): boolean {
  return hasMatch(room) && !hasBot(room) && isAwaited(room);
}

/** Whether it needs you, or something has happened there that you have not seen. */
export function hasNews(yours: YourRoom): boolean {
  return needsYou(yours) || yours.room.missedSince !== undefined;
}

function urgencyOf(yours: YourRoom): number {
  if (hasNews(yours)) return needsYou(yours) ? 3 : 2;
  return hasBot(yours.room) ? 0 : 1;
}

/** Whether nothing can happen until you come back. */
function isAtRest(room: RoomView): boolean {
  if (!hasMatch(room) || !hasBot(room) || room.line) return false;
  return room.status === "finished" || (isAwaited(room) && !room.turnSeconds);
}
