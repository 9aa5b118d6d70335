import { t } from "@lingui/core/macro";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Listing } from "../../../../shared/protocol/views.ts";
import { connect } from "../../../connection.ts";
import type { RoomProps } from "../../session/game-ui.ts";
import { me } from "../../session/me.ts";
import { chosenName, credentialsOf } from "../../session/player.tsx";
import { serverInfo } from "../../session/server.ts";
import { openRoom } from "../../session/session.ts";
import { Button } from "../../ui/button.tsx";

/**
 * Other people's public rooms, or null until the server has said. They come over a connection of their own, so
 * that the one which enters a room hears no more of the lobby.
 */
export function usePublicRooms(): Listing[] | null {
  const [listings, setListings] = useState<Listing[] | null>(null);
  const isOn = serverInfo.value?.publicRooms;
  useEffect(() => {
    const connection = isOn ? connect(location.origin, credentialsOf()) : undefined;
    connection?.watchLobby(setListings);
    return () => connection?.close();
  }, [isOn]);
  const yours = new Set(me.value?.rooms.map(({ code }) => code));
  return listings?.filter(({ code }) => !yours.has(code)) ?? null;
}

/** Gives up this room for one with another stranger, on the same terms. */
function pairAgain({ room: { game, options, code, seats, you }, session }: RoomProps): Promise<void> {
  const seat = seats[you ?? 0];
  const name = seat?.unnamed ? chosenName() : seat?.name;
  return openRoom(session, (connection) => connection.pair(game, name, { options, from: code }), {
    replace: true,
  });
}

/** Two people can end up waiting in two rooms. So whenever another is listed, the server is asked to join them. */
export function KeepLooking(props: RoomProps): null {
  const { room } = props;
  const others = usePublicRooms()
    ?.flatMap(({ open, game, code }) => (open && game === room.game && code !== room.code ? code : []))
    .join();
  useEffect(() => {
    if (others) void pairAgain(props);
  }, [others]);
  return null;
}

/** A match in play is stopped first, with nobody losing. */
export function NextStranger(props: RoomProps): VNode {
  const { room, session } = props;
  const next = async (): Promise<void> => {
    if (session.isBusy) return;
    if (room.status !== "playing" || (await session.attempt(session.connection.remove())))
      await pairAgain(props);
  };
  return <Button kind="button primary" onClick={next}>{t`Play someone else`}</Button>;
}
