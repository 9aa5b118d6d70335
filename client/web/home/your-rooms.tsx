import { t } from "@lingui/core/macro";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { yourSeats } from "../app/your-seats.ts";
import { faceOf, isGame } from "../games/registry.ts";
import { Icon } from "../ui/icon.tsx";
import { Link } from "../ui/link.tsx";
import { RoomList } from "./room-list.tsx";

export function YourRooms(): VNode {
  const [seats] = useState(yourSeats);
  const rows = seats.map(({ game, code, opponent, token }) => (
    <li key={token}>
      <Link class="entry lines" to={`/r/${code}`} token={token}>
        <span>
          <b>{isGame(game) ? faceOf(game).title : game}</b>{" "}
          <small>{opponent ? t`Against ${opponent}` : code}</small>
        </span>
        <Icon name="next" />
      </Link>
    </li>
  ));
  return <RoomList title={t`Your rooms`} rows={rows} most={3} />;
}
