import { t } from "@lingui/core/macro";
import type { VNode } from "preact";
import type { RoomView } from "../../../../shared/protocol/views.ts";
import { formatLink } from "../../../links.ts";
import { hasCrowd } from "../../../roles.ts";
import { isLineFull } from "../../group/places.ts";
import { RoomCode } from "../../room/invite.tsx";
import { QrCode, WaysToShare } from "../../room/share.tsx";
import { linkOrigin } from "../../session/server.ts";
import { sentence } from "../../ui/sentence.ts";
import "./join-sign.css";

/** The way in: a QR code, an address and the code. A locked room's key is a secret, so it is in none of them. */
export function JoinSign({ room }: { room: RoomView }): VNode {
  const { code, locked, line, seats } = room;
  const { origin, isLocal } = linkOrigin();
  const canPlay = hasCrowd(room) || (!locked && (line ? !isLineFull(room) : seats.includes(null)));
  return (
    <section class="card join-sign">
      <h2>{canPlay ? t`Join in!` : t`Watch on your phone`}</h2>
      {isLocal ? <WaysToShare /> : <QrCode url={formatLink({ origin, code })} label={t`Invite link`} />}
      <p class="address">
        {sentence(
          { address: <b>{new URL(origin).host}</b> },
          ({ address }) => t`Type the code at ${address}`,
        )}
      </p>
      <RoomCode code={code} />
    </section>
  );
}
