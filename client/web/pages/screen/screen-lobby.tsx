import { t } from "@lingui/core/macro";
import type { VNode } from "preact";
import type { RoomView } from "../../../../shared/protocol/views.ts";
import { formatLink } from "../../../links.ts";
import { hasCrowd, isGroup } from "../../../roles.ts";
import { hostOf } from "../../group/host.tsx";
import { LineList } from "../../group/line.tsx";
import { groupRules, headcount } from "../../group/wording.ts";
import { isLineFull } from "../../room/door.tsx";
import { QrCode, RoomCode, usePass, WaysToShare } from "../../room/invite.tsx";
import { gameUi, type RoomProps } from "../../session/game-ui.ts";
import { linkOrigin } from "../../session/server.ts";
import { nameFor } from "../../session/wording.ts";
import { useTitle } from "../../ui/hooks.ts";
import { sentence } from "../../ui/language.ts";
import "./screen-lobby.css";

const MOST_ARRIVALS = 6;

/** What the big screen shows while people arrive. */
export function ScreenLobby({ room, session, sign }: RoomProps & { sign: VNode | null }): VNode {
  useTitle(t`Big screen`);
  const { title, Poster } = gameUi(room.game);
  const host = room.seats[room.host];
  const name = host && nameFor(host);
  return (
    <div class="screen-lobby">
      <div class="baize">
        <h1>{title}</h1>
        <div class="art" aria-hidden="true">
          <Poster options={room.options} />
        </div>
        <p>
          {name && (
            <b class="headliner">
              {hasCrowd(room) ? t`Everyone against ${name}!` : t`Who will take on ${name}?`}
            </b>
          )}{" "}
          {isGroup(room) && groupRules(room)}
        </p>
        {room.paused && (
          <div class="arrivals" role="status">
            {room.line?.length ? <LineList {...{ room, session }} most={MOST_ARRIVALS} /> : headcount(room)}{" "}
            {hostOf(room).isAway ? t`The host is away.` : t`The host will start the game.`}
          </div>
        )}
      </div>
      {sign}
    </div>
  );
}

/** The way in: a QR code, an address and the code. A locked room's key is a secret, so it is in none of them. */
export function JoinSign({ room }: { room: RoomView }): VNode {
  const { code, locked, line, seats } = room;
  const { origin, isLocal } = linkOrigin();
  const pass = usePass(code);
  const canPlay = !locked && (hasCrowd(room) || (line ? !isLineFull(room) : seats.includes(null)));
  return (
    <section class="card join-sign">
      <h2>{canPlay ? t`Join in!` : t`Watch on your phone`}</h2>
      {isLocal ? <WaysToShare /> : <QrCode url={formatLink({ origin, code, pass })} label={t`Invite link`} />}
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
