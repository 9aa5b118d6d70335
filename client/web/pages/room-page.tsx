import { plural, t } from "@lingui/core/macro";
import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { checksumOf } from "../../../shared/protocol/identifiers.ts";
import { hasMatch, type RoomView } from "../../../shared/protocol/views.ts";
import type { RoomLink } from "../../links.ts";
import { hasCrowd, isGroup, isMember } from "../../roles.ts";
import { isString, objectOf } from "../../shapes.ts";
import { Door } from "../room/door.tsx";
import { MatchPage } from "../room/match-page.tsx";
import { Banners } from "../session/banners.tsx";
import { gameUi, isGame, type RoomProps, type VisitProps } from "../session/game-ui.ts";
import { type Session, useSession } from "../session/session.ts";
import { Dialog } from "../ui/dialog.tsx";
import { Icon } from "../ui/icon.tsx";
import { lazy } from "../ui/lazy.tsx";
import { Masthead } from "../ui/masthead.tsx";
import { pin, pinned, type Tab } from "../ui/router.tsx";

const GroupRoom = lazy(async () => (await import("../group/group-room.tsx")).GroupRoom);
const Menu = lazy(async () => (await import("../room/menu.tsx")).Menu);
const LinePicture = lazy(async () => (await import("../group/group-room.tsx")).LinePicture);
const WaitingRoom = lazy(async () => (await import("../room/waiting-room.tsx")).WaitingRoom);
export const NotFound = lazy(async () => (await import("./not-found-page.tsx")).NotFoundPage);

/** Who this tab is. A link's token is taken out of the address bar, from where it might be shared by mistake. */
function identify({ code, watch, token }: RoomLink): Tab {
  if (token && !watch) pin({ token, isInside: true }, `/r/${code}`);
  return pinned();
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
  const [tab] = useState(() => identify(link));
  // The spectators' page resumes nothing of a seat's, so it is safe to project.
  const session = useSession(tab, link.watch ? undefined : link.code);
  // Whoever may have a seat waits for their own view, or a reload would ask for their name again.
  const [invite] = useState(() => takeServedInvite(link.code));
  const room = session.room.value ?? (tab.isInside ? null : invite);
  useFollowing(session, link, room ? isMember(room) || hasCrowd(room) : tab.isInside === true);

  const game = room && isGame(room.game) ? room.game : undefined;
  useEffect(() => game && gameUi(game).preload?.(), [game]);
  const { gone, whyGone } = session.state.value;
  if (gone || (room && !game))
    return <NotFound what="room" code={room ? undefined : link.code} reason={whyGone} />;

  const page = (): VNode => {
    if (!room) return <Opening />;
    // A wrong or outdated key counts as none.
    const fits = !room.locked || (link.key !== undefined && checksumOf(link.key) === room.keyCheck);
    const visit = { room, session, link: fits ? link : { ...link, key: undefined } };
    if (isAtTheDoor(visit)) return <Door {...visit} art={room.line && <LinePicture />} />;
    return (
      <>
        <RoomMasthead room={room} session={session} />
        <Inside {...visit} />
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

function isAtTheDoor({ room, link }: VisitProps): boolean {
  if (room.line) return !room.yourId && !room.podium && !link.watch;
  const isWatching = (link.watch || room.closed) && hasMatch(room) && !room.hidesRounds;
  return room.you === null && !isWatching && !hasCrowd(room);
}

function Inside(visit: VisitProps): VNode {
  const { room } = visit;
  if (isGroup(room)) return <GroupRoom {...visit} />;
  return hasMatch(room) ? <MatchPage {...visit} room={room} /> : <WaitingRoom {...visit} />;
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

/** The server wrote this view into the page that it built, so the code is all that needs checking. */
const isServedView = (value: unknown): value is RoomView => objectOf({ code: isString })(value);

/** The room's view that came inside the page, which saves a round trip. Only the first call gets it. */
function takeServedInvite(code: string): RoomView | null {
  const tag = document.querySelector<HTMLMetaElement>('meta[name="invite"]');
  tag?.remove();
  const view: unknown = JSON.parse(tag?.content ?? "null");
  return isServedView(view) && view.code === code ? view : null;
}

function RoomMasthead({ room, session }: RoomProps): VNode {
  const { code, spectators } = room;
  const watching = plural(spectators, { one: "# watching", other: "# watching" });
  return (
    <Masthead isCrowded={spectators > 0}>
      {spectators > 0 && (
        <span class="audience" role="img" aria-label={watching} title={watching}>
          <Icon name="eye" />
          {spectators}
        </span>
      )}
      {/* A new opponent closes a player's menu, which would hide the start of their match. */}
      <Dialog
        key={room.you === null ? null : room.sitting}
        title={t`Room ${code}`}
        icon="menu"
        label={t`Room menu`}
      >
        {(close) => <Menu room={room} session={session} close={close} />}
      </Dialog>
    </Masthead>
  );
}
