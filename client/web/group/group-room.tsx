import type { VNode } from "preact";
import { isHost } from "../../roles.ts";
import { Door } from "../room/door.tsx";
import { RoomMasthead } from "../room/room-masthead.tsx";
import { ModePicture } from "../room/start/start-group.tsx";
import type { VisitProps } from "../session/game-ui.ts";
import { CrowdRoom } from "./crowd-room.tsx";
import { AwaitedStart, TakeOver } from "./host.tsx";
import { HostBar } from "./host-bar.tsx";
import { LineRoom } from "./line-room.tsx";
import { useWakeLock } from "./wake-lock.ts";

/** A room in which guests take turns, or the crowd plays, as it shows on each person's own device. */
export function GroupRoom(props: VisitProps): VNode {
  const { room, session, link } = props;
  // A phone that sleeps while it waits would be passed over, or miss a vote.
  useWakeLock();
  if (room.line && !room.yourId && !room.podium && !link.watch)
    return <Door {...props} art={<ModePicture mode="line" />} />;
  return (
    <>
      <RoomMasthead room={room} session={session} />
      {isHost(room) ? <HostBar room={room} session={session} /> : <TakeOver room={room} session={session} />}
      {room.gathering && !isHost(room) && (room.yourId || !room.line) && <AwaitedStart room={room} />}
      {room.line ? <LineRoom {...props} /> : <CrowdRoom {...props} />}
    </>
  );
}
