import { t } from "@lingui/core/macro";
import type { ComponentChildren, VNode } from "preact";
import type { RoomView } from "../../../shared/protocol/views.ts";
import { formatLink } from "../../links.ts";
import { gameUi, type RoomProps } from "../session/game-ui.ts";
import { player } from "../session/me.ts";
import { PushOffer } from "../session/push.tsx";
import { summaryOf } from "../session/wording.ts";
import { Button } from "../ui/button.tsx";
import { useTitle } from "../ui/hooks.ts";
import { navigate, pinned } from "../ui/router.tsx";
import { ChangeButton } from "./change-match.tsx";
import { HostSwitches } from "./host-switches.tsx";
import { Invite } from "./invite.tsx";
import { Renamed } from "./renamed.tsx";
import { PlayCpuHere } from "./start/play-cpu.tsx";
import { movesFirst } from "./start/start.ts";
import { KeepLooking } from "./start/strangers.tsx";
import "./waiting-room.css";

/** A room with one player in it: the invite and, beside it, what can be done meanwhile. */
export function WaitingRoom({ room, session }: RoomProps): VNode {
  const props = { room, session };
  const { title, Poster, Ahead } = gameUi(room.game);
  useTitle(t`Waiting for a player`);
  const ahead = Ahead && !room.public && (
    <section class="card stack">
      <Ahead {...props} />
    </section>
  );
  if (ahead && movesFirst.has(session) && !room.ahead) {
    return (
      <main class="waiting stack first-move">
        <h1 class="spoken">{title}</h1>
        {ahead}
      </main>
    );
  }
  const heading = room.public ? t`Waiting for anyone` : t`Invite a friend`;
  return (
    <main class="waiting stack">
      <InviteCard {...props} art={<Poster options={room.options} />} heading={heading}>
        <p>
          <b>{title}</b>
          <br />
          <small>{summaryOf(room.game, room.options)}</small>
        </p>
        <p>{whenItStarts(room)}</p>
      </InviteCard>
      <div class="stack">
        <OwnInvite {...props} />
        {ahead}
        {!room.public && (
          <section class="card stack">
            <p>{t`You can close this page. The invite works for a week.`}</p>
            <div class="row">
              <PushOffer requester={session} />
            </div>
          </section>
        )}
        <section class="card stack">
          <PlayCpuHere {...props} />
          <ChangeButton label={t`Change the game or options`} {...props} />
          <HostSwitches {...props} />
        </section>
      </div>
    </main>
  );
}

function whenItStarts(room: RoomView): string {
  if (room.public) return t`Nobody else is here yet. The game starts when someone joins.`;
  return room.ahead
    ? t`Send this link. Your friend can start at once.`
    : t`The game starts when your friend joins.`;
}

interface InviteCardProps extends RoomProps {
  art: VNode;
  heading: string;
  children?: ComponentChildren;
}

/** The main card of a room in which play has not begun. */
export function InviteCard({ room, session, art, heading, children }: InviteCardProps): VNode {
  return (
    <section class="card">
      <div class="baize poster" aria-hidden="true">
        {art}
      </div>
      <div class="stack">
        <h1>{heading}</h1>
        <Renamed room={room} session={session} />
        {children}
        <Invite room={room} />
        {room.pairing && room.you !== null && <KeepLooking room={room} session={session} />}
      </div>
    </section>
  );
}

/** For someone who has opened their own invite, as people do to try it out. */
export function OwnInvite({ room: { code, key, you }, session }: RoomProps): VNode | null {
  if (you === null || pinned().isInside) return null;
  const joinAsSecond = async (): Promise<void> => {
    const guest = await session.attempt(player.addGuest());
    if (guest) navigate(formatLink({ code, key }), { as: guest.as });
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
