import type { ComponentChildren, VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Listing } from "../../../shared/protocol/views.ts";
import { connect } from "../../connection.ts";
import { serverInfo } from "../app/server.ts";
import { yourSeats } from "../app/your-seats.ts";
import { faceOf, isGame } from "../games/registry.ts";
import { Button } from "../ui/button.tsx";
import { Icon } from "../ui/icon.tsx";
import { Link } from "../ui/link.tsx";
import "./room-lists.css";

interface Room {
  game: string;
  detail: string;
  action: string;
  to: string;
  token?: string;
}

function RoomList({ title, rooms, most }: { title: string; rooms: Room[]; most: number }): ComponentChildren {
  const [showsAll, setShowsAll] = useState(false);
  if (rooms.length === 0) return null;
  return (
    <section class="room-list" aria-label={title}>
      <div class="game-title">
        <h3>{title}</h3>
        {rooms.length > most && (
          <Button kind="quiet" onClick={() => setShowsAll(!showsAll)}>
            {showsAll ? "Show fewer" : `Show all ${rooms.length}`}
          </Button>
        )}
      </div>
      {rooms.slice(0, showsAll ? undefined : most).map(({ game, detail, action, to, token }) => (
        <Link key={token ?? to} class="entry" to={to} token={token}>
          <span>
            <b>{isGame(game) ? faceOf(game).title : game}</b> <small>{detail}</small>
          </span>
          <b>{action}</b>
          <Icon name="next" />
        </Link>
      ))}
    </section>
  );
}

export function YourRooms(): VNode {
  const [seats] = useState(yourSeats);
  const rooms = seats.map(({ game, code, opponent, token }) => ({
    game,
    detail: `${code} · ${opponent ? `against ${opponent}` : "waiting for a player"}`,
    action: "Resume",
    to: `/r/${code}`,
    token,
  }));
  return <RoomList title="Your rooms" rooms={rooms} most={2} />;
}

/** It has a connection of its own, so that the one which enters a room hears no more of the lobby. */
export function Lobby(): VNode {
  const [listings, setListings] = useState<Listing[]>([]);
  const isOn = serverInfo.value?.publicRooms;
  useEffect(() => {
    const connection = isOn ? connect(location.origin) : undefined;
    connection?.watchLobby(setListings);
    return () => connection?.close();
  }, [isOn]);
  const rooms = listings.map(({ game, code, open, names, summary }) => ({
    game,
    detail: `${names.join(" against ")} · ${summary}`,
    action: open ? "Join" : "Watch",
    to: `/r/${code}${open ? "" : "/watch"}`,
  }));
  return <RoomList title="Public rooms" rooms={rooms} most={8} />;
}
