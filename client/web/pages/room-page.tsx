import { t } from "@lingui/core/macro";
import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { hasMatch } from "../../../shared/protocol/views.ts";
import { formatLink, type RoomLink } from "../../links.ts";
import { hasCrowd, isGroup, isMember } from "../../roles.ts";
import { faceOf, isGame } from "../games/registry.ts";
import { Door } from "../room/door.tsx";
import { MatchPage } from "../room/match-page.tsx";
import { RoomMasthead } from "../room/room-masthead.tsx";
import { Banners } from "../session/banners.tsx";
import type { Session } from "../session/session.ts";
import { useSession } from "../session/use-session.ts";
import { tokenFor } from "../session/your-seats.ts";
import { lazy } from "../ui/lazy.tsx";
import { Masthead } from "../ui/masthead.tsx";
import { pinnedToken, pinToken } from "../ui/router.ts";
import { chosenName } from "../ui/storage.ts";
import { NotFound } from "./not-found.tsx";
import { takeServedInvite } from "./served-invite.ts";
import "../room/room-page.css";

const GroupRoom = lazy(async () => (await import("../group/group-room.tsx")).GroupRoom);
const WaitingRoom = lazy(async () => (await import("../room/waiting-room.tsx")).WaitingRoom);

/** Who this tab is. `isBorrowed` means that the seat was taken in another tab, or on an earlier visit. */
function identify({ code, watch, token: carried }: RoomLink): {
  token: string | undefined;
  isBorrowed?: boolean;
} {
  // The spectators' page is a stranger even in a player's own browser, so it is safe to project.
  // Only a voter pins a token there.
  if (watch) return { token: pinnedToken() };
  // A private link's token is taken out of the address bar, from where it might be shared by mistake.
  if (carried) pinToken(carried, `/r/${code}`);
  const token = pinnedToken();
  return token ? { token } : { token: tokenFor(code), isBorrowed: true };
}

/** Follows the room. Someone who is only reading the invite is not counted as watching. */
function useFollowing(session: Session, link: RoomLink, hasPlace: boolean): void {
  const glance = !link.watch && !hasPlace;
  const isFirst = useRef(true);
  useLayoutEffect(() => {
    const { connection } = session;
    // A session that has just opened the room follows it already.
    const isFollowing = isFirst.current && connection.state.room !== null;
    isFirst.current = false;
    if (!isFollowing) void session.attempt(connection.watch(link.code, { spectate: link.watch, glance }));
  }, [glance]);
}

export function RoomPage({ link }: { link: RoomLink }): VNode {
  const [{ token, isBorrowed }] = useState(() => identify(link));
  const session = useSession(token);
  const { connection } = session;
  // Whoever may have a seat waits for their own view, or a reload would ask for their name again.
  const [invite] = useState(() => takeServedInvite(link.code));
  const room = session.room.value ?? (token === undefined ? invite : null);
  useFollowing(session, link, room ? isMember(room) || hasCrowd(room) : token !== undefined);

  const sit = async (): Promise<void> => {
    if (session.isSending("room:join")) return;
    // Pinned first, so that a reload finds the seat even if the reply is lost.
    pinToken(connection.token, formatLink({ origin: "", code: link.code, key: link.key }));
    await session.attempt(connection.join(link.code, { name: chosenName(), key: link.key }));
  };

  const game = room && isGame(room.game) ? room.game : undefined;
  useEffect(() => game && faceOf(game).preload?.(), [game]);
  const { gone, whyGone } = session.state.value;
  if (gone || (room && !game))
    return <NotFound what="room" code={room ? undefined : link.code} reason={whyGone} />;

  const page = (): VNode => {
    if (!room) return <Opening />;
    if (isGroup(room)) return <GroupRoom {...{ room, session, link, isBorrowed }} />;
    const isOpen = room.seats.includes(null) && !room.removed && (!room.locked || link.key !== undefined);
    const seating = { isOpen, isSitting: session.isSending("room:join"), sit };
    if (room.you === null && (!link.watch || !hasMatch(room))) return <Door {...{ room, link, seating }} />;
    return (
      <>
        <RoomMasthead room={room} session={session} />
        {hasMatch(room) ? (
          <MatchPage {...{ room, session, seating }} />
        ) : (
          <WaitingRoom {...{ room, session, isBorrowed }} />
        )}
      </>
    );
  };
  return (
    <>
      <Banners session={session} />
      {page()}
    </>
  );
}

function Opening(): VNode {
  return (
    <>
      <Masthead />
      <main>
        <h1 class="opening">{t`Opening the room…`}</h1>
      </main>
    </>
  );
}
