import { t } from "@lingui/core/macro";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Listing } from "../../../../shared/protocol/views.ts";
import { connect } from "../../../connection.ts";
import { formatLink } from "../../../links.ts";
import { faceOf, isGame } from "../../games/registry.ts";
import { summaryOf } from "../../room/start/summary.ts";
import { serverInfo } from "../../session/server.ts";
import { nameFor } from "../../session/wording.ts";
import { yourSeats } from "../../session/your-seats.ts";
import { Icon } from "../../ui/icon.tsx";
import { Link } from "../../ui/link.tsx";
import { RoomList } from "./room-list.tsx";

/**
 * Other people's public rooms, or null until the server has said. They come over a connection of their own, so
 * that the one which enters a room hears no more of the lobby.
 */
export function usePublicRooms(): Listing[] | null {
  const [listings, setListings] = useState<Listing[] | null>(null);
  const isOn = serverInfo.value?.publicRooms;
  useEffect(() => {
    const connection = isOn ? connect(location.origin) : undefined;
    connection?.watchLobby((all) => {
      const yours = new Set(yourSeats().map(({ code }) => code));
      setListings(all.filter(({ code }) => !yours.has(code)));
    });
    return () => connection?.close();
  }, [isOn]);
  return listings;
}

export function PublicRooms({ listings }: { listings: Listing[] | null }): VNode {
  const rows = (listings ?? []).map((listing) => <PublicRoom key={listing.code} {...listing} />);
  return <RoomList title={t`Public rooms`} rows={rows} most={6} />;
}

function PublicRoom({ game, code, open, players, options }: Listing): VNode | null {
  if (!isGame(game)) return null;
  const [host = "", guest = ""] = players.map(nameFor);
  return (
    <li>
      <Link class="entry lines" to={formatLink({ origin: "", code, watch: !open })}>
        <span>
          <b>{faceOf(game).title}</b>{" "}
          <small>
            {open ? t`${host} is waiting` : t`${host} against ${guest}`} · {summaryOf(game, options)}
          </small>
        </span>
        <b>{open ? t`Join` : t`Watch`}</b>
        <Icon name="next" />
      </Link>
    </li>
  );
}
