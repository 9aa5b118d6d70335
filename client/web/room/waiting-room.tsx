import { t } from "@lingui/core/macro";
import type { ComponentChildren, VNode } from "preact";
import type { RoomView } from "../../../shared/protocol/views.ts";
import { formatLink } from "../../links.ts";
import { isGroup, isHost } from "../../roles.ts";
import type { RoomProps, VisitProps } from "../session/game-ui.ts";
import { gameUi } from "../session/game-ui.ts";
import { player } from "../session/me.ts";
import { NoticeOffer } from "../session/notices.tsx";
import { summaryOf } from "../session/wording.ts";
import { Button } from "../ui/button.tsx";
import { useTitle } from "../ui/hooks.ts";
import { navigate } from "../ui/router.tsx";
import { HostSwitches } from "./host-switches.tsx";
import { Invite } from "./invite.tsx";
import { ChangeButton } from "./next-match.tsx";
import { Renamed } from "./renamed.tsx";
import { PlayCpuHere } from "./start/play-cpu.tsx";
import { movesFirst } from "./start/start.ts";
import { ModePicture } from "./start/start-group.tsx";
import { KeepLooking } from "./start/strangers.tsx";
import "./invite.css";

/** A room before play begins: the invite and, beside it, what can be done meanwhile. `children` explain a group's play. */
export function WaitingRoom({ children, ...props }: VisitProps & { children?: ComponentChildren }): VNode {
  const { room, session, link, isFromOtherTab } = props;
  const { title, Poster, Ahead } = gameUi(room.game);
  const forGroup = isGroup(room);
  const heading = headingFor(room);
  const ownInvite = isFromOtherTab && room.you !== null && <OwnInvite room={room} session={session} />;
  useTitle(forGroup ? heading : t`Waiting for a player`);
  const ahead = Ahead && !forGroup && !room.public && (
    <section class="card stack">
      <Ahead room={room} session={session} />
    </section>
  );
  if (ahead && movesFirst.has(session) && !room.ahead) {
    return (
      <main class="waiting first-move">
        <h1 class="spoken">{title}</h1>
        {ahead}
      </main>
    );
  }
  return (
    <main class={forGroup ? "waiting lobby" : "waiting"}>
      <section class="card">
        <div class="baize poster" aria-hidden="true">
          {forGroup ? <ModePicture mode={room.line ? "line" : "crowd"} /> : <Poster options={room.options} />}
        </div>
        <div class="stack">
          <h1>{heading}</h1>
          <Renamed room={room} session={session} />
          {!forGroup && (
            <>
              <p>
                <b>{title}</b>
                <br />
                <small>{summaryOf(room.game, room.options)}</small>
              </p>
              <p>
                {room.public
                  ? t`Nobody else is here yet. The game starts when someone joins.`
                  : room.ahead
                    ? t`Send this link. Your friend can start at once.`
                    : t`The game starts when your friend joins.`}
              </p>
            </>
          )}
          <Invite room={forGroup ? { ...room, key: room.key ?? link.key } : room} />
          {room.pairing && room.you !== null && <KeepLooking room={room} session={session} />}
        </div>
      </section>
      {forGroup ? (
        <div class="stack">
          <section class="card stack">
            <h2>{title}</h2>
            {children}
          </section>
          {isHost(room) && (
            <p class="note">{t`Is there a TV or a projector? The big screen shows everyone the code and the game.`}</p>
          )}
          {ownInvite}
        </div>
      ) : (
        <div class="stack">
          {ownInvite}
          {ahead}
          {!room.public && (
            <section class="card stack">
              <p>{t`You can close this page. The invite works for a week.`}</p>
              <div class="row">
                <NoticeOffer requester={session} />
              </div>
            </section>
          )}
          <section class="card stack">
            <PlayCpuHere room={room} session={session} />
            <ChangeButton label={t`Change the game or options`} room={room} session={session} />
            <HostSwitches room={room} session={session} />
          </section>
        </div>
      )}
    </main>
  );
}

function headingFor(room: RoomView): string {
  if (isGroup(room)) return isHost(room) ? t`Invite everyone` : t`Waiting for players`;
  return room.public ? t`Waiting for anyone` : t`Invite a friend`;
}

/** For someone who has opened their own invite, as people do to try it out. */
function OwnInvite({ room: { code, key }, session }: RoomProps): VNode {
  const joinAsSecond = async (): Promise<void> => {
    const guest = await session.attempt(player.addGuest());
    if (guest) navigate(formatLink({ origin: "", code, key }), { as: guest.as });
  };
  return (
    <section class="card stack">
      <p>{t`This is your own invite, and you already have a seat here.`}</p>
      <Button
        resting={session.isBusy}
        onClick={joinAsSecond}
      >{t`Join as a second player in this tab`}</Button>
    </section>
  );
}
