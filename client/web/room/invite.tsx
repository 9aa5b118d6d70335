import type { VNode } from "preact";
import type { RoomView } from "../../../shared/protocol/views.ts";
import { formatLink } from "../../links.ts";
import { linkOrigin } from "../app/server.ts";
import type { Session } from "../app/session.ts";
import { Levels } from "../home/levels.tsx";
import { Share } from "../ui/share.tsx";
import "./invite.css";

export interface RoomProps {
  room: RoomView;
  session: Session;
}

export function Invite({ room: { code, key, locked } }: { room: RoomView }): VNode {
  return (
    <>
      <p class="room-code">
        <span class="spoken">Room code: {[...code].join(" ")}</span>
        {[...code].map((character, index) => (
          <b key={index} aria-hidden="true">
            {character}
          </b>
        ))}
      </p>
      <Share label="Invite link" url={formatLink({ origin: linkOrigin().origin, code, key })} />
      {locked && (
        <p class="note">
          The room is locked: the seat needs this link, and the code alone only lets people watch.
        </p>
      )}
    </>
  );
}

export function CpuInstead({ room, session }: RoomProps): VNode {
  return (
    <Levels
      game={room.game}
      onChoose={(level) =>
        session.isSending("room:add-bot") || session.attempt(session.connection.addBot(level))
      }
    />
  );
}
