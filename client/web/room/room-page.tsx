import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { hasMatch } from "../../../shared/protocol/views.ts";
import { formatLink, type RoomLink } from "../../links.ts";
import { NotFound } from "../app/not-found.tsx";
import { pinnedToken, pinToken } from "../app/router.ts";
import { chosenName } from "../app/storage.ts";
import { useSession } from "../app/use-session.ts";
import { tokenFor } from "../app/your-seats.ts";
import { isGame } from "../games/registry.ts";
import { Banners } from "../ui/banners.tsx";
import { Masthead } from "../ui/masthead.tsx";
import { Door } from "./door.tsx";
import { MatchPage } from "./match-page.tsx";
import { WaitingRoom } from "./waiting-room.tsx";
import "./room-page.css";

/** Who this tab is. `isBorrowed` means that the seat was taken in another tab, or on an earlier visit. */
function identify({ code, watch, token: carried }: RoomLink): { token?: string; isBorrowed?: boolean } {
  // The spectators' page is a stranger even in a player's own browser, so it is safe to project.
  if (watch) return {};
  // A private link's token is taken out of the address bar, from where it might be shared by mistake.
  if (carried) pinToken(carried, `/r/${code}`);
  const token = pinnedToken();
  return token ? { token } : { token: tokenFor(code), isBorrowed: true };
}

export function RoomPage({ link }: { link: RoomLink }): VNode {
  const [{ token, isBorrowed }] = useState(() => identify(link));
  const session = useSession(token);
  const { connection } = session;
  useLayoutEffect(() => {
    if (!connection.state.room) void session.attempt(connection.watch(link.code, { spectate: link.watch }));
  }, [session]);

  const sit = async (): Promise<void> => {
    if (session.isSending("room:join")) return;
    // Pinned first, so that a reload finds the seat even if the reply is lost.
    pinToken(connection.token, formatLink({ origin: "", code: link.code, key: link.key }));
    await session.attempt(connection.join(link.code, { name: chosenName(), key: link.key }));
  };

  const room = session.room.value;
  if (session.state.value.gone || (room && !isGame(room.game))) return <NotFound what="room" />;
  const page = (): VNode => {
    if (!room) return <Opening />;
    if (room.you === null && (!link.watch || !hasMatch(room)))
      return <Door {...{ room, link, sit }} isSitting={session.isSending("room:join")} />;
    return hasMatch(room) ? (
      <MatchPage {...{ room, session, sit }} />
    ) : (
      <WaitingRoom {...{ room, session, isBorrowed }} />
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
        <h1 class="opening">Opening the room…</h1>
      </main>
    </>
  );
}
