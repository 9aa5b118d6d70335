import { t } from "@lingui/core/macro";
import type { VNode } from "preact";
import type { RoomView } from "../../../shared/protocol/views.ts";
import { nameFor } from "../session/wording.ts";
import { ranked } from "./ranks.ts";
import "./people.css";

/** Matches won this evening, best first, once there has been a match. */
export function Standings({ room, most }: { room: RoomView; most?: number }): VNode | null {
  const rows = ranked(room).slice(0, most);
  if (rows.length === 0) return null;
  return (
    <section class="card stack" aria-label={t`Matches won`}>
      <h2>{t`Matches won`}</h2>
      <ul class="people">
        {rows.map((row) => (
          <li key={row.id} data-first={row.rank === 1 && row.wins > 0}>
            <i>{row.wins > 0 ? row.rank : "–"}</i> <b>{nameFor(row)}</b>{" "}
            <small>{row.id === room.yourId && t`you`}</small> <strong>{row.wins}</strong>
          </li>
        ))}
      </ul>
    </section>
  );
}
