import { t } from "@lingui/core/macro";
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { RoomLink } from "../../links.ts";
import { hasFriendAway, isUnhurried } from "../../roles.ts";
import type { MatchProps } from "../session/game-ui.ts";
import { gameUi } from "../session/game-ui.ts";
import { useCountdown } from "../session/use-session.ts";
import { Sheet } from "../ui/dialog.tsx";
import { lazy } from "../ui/lazy.tsx";
import { Announcer } from "./announcer.tsx";
import { Aside, canChat } from "./aside.tsx";
import { Unread } from "./chat.tsx";
import { isAwaited, Prompt, type PromptText } from "./prompt.tsx";
import { Scoreboard } from "./scoreboard.tsx";
import { Stage } from "./stage.tsx";
import "./match-page.css";

const Absence = lazy(async () => (await import("./absence.tsx")).Absence);
const FriendAway = lazy(async () => (await import("./friend-away.tsx")).FriendAway);
const Missed = lazy(async () => (await import("./missed.tsx")).Missed);
const Afterwards = lazy(async () => (await import("./afterwards.tsx")).Afterwards);
const Invite = lazy(async () => (await import("./invite.tsx")).Invite);

interface Props extends MatchProps {
  /** The link that a spectator came by, which may open a free seat. */
  link?: RoomLink;
  // The rest is for groups and challenges, which add their own parts or put them in place of the usual ones.
  scoreboard?: VNode;
  customText?: PromptText | undefined;
  /** Across the top of the stage. */
  notice?: VNode;
  clock?: VNode;
  controls?: VNode | undefined;
  /** Cards to go beside the match. */
  children?: ComponentChildren;
}

/** A match, as a player or a spectator sees it. */
export function MatchPage({
  room,
  session,
  link,
  scoreboard,
  customText,
  notice,
  clock,
  controls,
  children,
}: Props): VNode {
  const ui = gameUi(room.game);
  const props = { room, session };
  const shown = { room, sent: session.sentMoves(), upcoming: session.upcomingRound() };
  const isOver = room.status === "finished";
  // The history can be a round ahead of the stage.
  const rounds = session.history.value.rounds.filter(({ round }) => round.turn < room.turn);
  // The invite closes by itself when someone takes the seat, since that starts a new match.
  const place = `${room.sitting} ${room.match}`;
  const [invitingAt, setInvitingAt] = useState<string>();
  const showInvite = (): void => setInvitingAt(place);
  // The button that started this match may have been far down the page.
  useLayoutEffect(() => void scrollTo(0, 0), [room.sitting, room.match]);
  return (
    <main class="room" data-big={ui.solo?.(room, [])?.isBig}>
      <h1 class="spoken">{ui.title}</h1>
      <Announcer room={room} customText={customText} />
      {session.seals.isBroken.value && (
        <p
          class="banner alarm"
          role="alert"
        >{t`The computer changed its choice after you moved! Don't trust the results on this site.`}</p>
      )}
      <div class="match">
        {scoreboard ?? <Scoreboard {...props} />}
        <Stage {...props}>
          {notice}
          <HeldUp {...props} onSeatFreed={showInvite} />
          {room.missedSince && <Missed {...props} />}
        </Stage>
        <Prompt {...props} customText={customText}>
          {clock}
          {canChat(room) && room.chat !== false && <Unread {...props} />}
        </Prompt>
        <section class="controls" aria-label={t`Your controls`} data-resting-place>
          {controls ??
            (isOver ? (
              <Afterwards {...props} {...{ rounds, link, showInvite }} />
            ) : (
              <ui.Controls
                {...shown}
                session={session}
                play={(move) => session.play(move)}
                isRevealing={session.phase.value !== "ready"}
              />
            ))}
        </section>
      </div>
      <Aside {...props} rounds={rounds}>
        {children}
      </Aside>
      {invitingAt === place && (
        <Sheet
          title={t`Invite someone`}
          detail={t`A new match starts when they join.`}
          onClose={() => setInvitingAt(undefined)}
        >
          <Invite room={room} />
        </Sheet>
      )}
    </main>
  );
}

/** What to say when one player keeps the other waiting. A line that is waiting deals with that by itself. */
function HeldUp(props: MatchProps & { onSeatFreed(): void }): VNode | null {
  const { room, session } = props;
  const isLate = useCountdown(session, "callOffInMs") === 0;
  if (room.lineMovesInMs !== undefined) return null;
  if (!isUnhurried(room))
    return (room.idleInMs ?? room.claimInMs ?? room.removeInMs) === undefined ? null : <Absence {...props} />;
  const hasAsked = room.status === "playing" || [room.rematch, room.proposal?.seat].includes(room.you);
  return hasAsked && !isAwaited(room) && (isLate || hasFriendAway(room)) ? <FriendAway {...props} /> : null;
}
