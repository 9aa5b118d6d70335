import { t } from "@lingui/core/macro";
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { PastRound } from "../../../shared/protocol/views.ts";
import type { RoomLink } from "../../links.ts";
import { hasFriendAway, isUnhurried } from "../../roles.ts";
import { gameUi, isSolo, type MatchProps, soloOf } from "../session/game-ui.ts";
import { useCountdown } from "../session/session.ts";
import { Sheet } from "../ui/dialog.tsx";
import { lazy } from "../ui/lazy.tsx";
import { Board, type BoardProps } from "./board.tsx";
import { Chat, canChat, Unread } from "./chat.tsx";
import { isAwaited } from "./match-wording.ts";
import { Reactions } from "./reactions.tsx";

const Absence = lazy(async () => (await import("./absence.tsx")).Absence);
const Missed = lazy(async () => (await import("./absence.tsx")).Missed);
const Afterwards = lazy(async () => (await import("./afterwards.tsx")).Afterwards);
const Invite = lazy(async () => (await import("./invite.tsx")).Invite);
const Renamed = lazy(async () => (await import("./renamed.tsx")).Renamed);
const Evening = lazy(async () => (await import("./evening.tsx")).Evening);

interface Props extends BoardProps {
  /** Across the top of the stage. */
  strip?: ComponentChildren;
  /** The link that a spectator came by, which may open a free seat. */
  link?: RoomLink;
  /** In place of the usual ones. */
  controls?: VNode | undefined;
  /** Cards to go beside the match. */
  children?: ComponentChildren;
}

/** A match, as a player or a spectator sees it. */
export function MatchPage(props: Props): VNode {
  const { room, session, link, customText, strip, controls, children } = props;
  const match = { room, session };
  // The history can be a round ahead of the stage.
  const rounds = session.history.value.rounds.filter(({ round }) => round.turn < room.turn);
  // The invite closes by itself when someone takes the seat, since that starts a new match.
  const matchId = `${room.sitting} ${room.match}`;
  const [invitingAt, setInvitingAt] = useState<string>();
  const showInvite = (): void => setInvitingAt(matchId);
  // The button that started this match may have been far down the page.
  useLayoutEffect(() => void scrollTo(0, 0), [matchId]);
  const clock = (
    <>
      {props.clock}
      {canChat(room) && room.chat !== false && <Unread {...match} />}
    </>
  );
  return (
    <main class="room stack" data-big={soloOf(room)?.isBig}>
      {session.seals.isBroken.value && (
        <p class="banner alarm" role="alert">
          {t`The computer changed its choice after you moved! Don't trust the results on this site.`}
        </p>
      )}
      <div class="match">
        <Board {...match} customText={customText} clock={clock}>
          {strip}
          <AbsenceIfAny {...match} showInvite={showInvite} />
          {room.missedSince && <Missed {...match} />}
        </Board>
        <section class="controls" aria-label={t`Your controls`} data-resting-place>
          {controls ??
            (room.status === "finished" ? (
              <Afterwards {...match} {...{ rounds, link, showInvite }} />
            ) : (
              <Controls {...match} />
            ))}
        </section>
      </div>
      <Aside {...match} rounds={rounds}>
        {children}
      </Aside>
      {invitingAt === matchId && (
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

function Controls({ room, session }: MatchProps): VNode {
  const ui = gameUi(room.game);
  return (
    <ui.Controls
      room={room}
      session={session}
      sent={session.sentMoves()}
      upcoming={session.upcomingRound()}
    />
  );
}

/** Decides whether one player is keeping the other waiting. A line with guests in it deals with that by itself. */
function AbsenceIfAny(props: MatchProps & { showInvite(): void }): VNode | null {
  const { room, session } = props;
  const isLate = useCountdown(session, "callOffInMs") === 0;
  const hasAsked = room.status === "playing" || [room.rematch, room.proposal?.seat].includes(room.you);
  const isHeldUp = isUnhurried(room)
    ? hasAsked && !isAwaited(room) && (isLate || hasFriendAway(room))
    : (room.idleInMs ?? room.claimInMs ?? room.removeInMs) !== undefined;
  return isHeldUp && room.lineMovesInMs === undefined ? <Absence {...props} /> : null;
}

type AsideProps = MatchProps & { rounds: PastRound[]; children: ComponentChildren };

/** What goes with a match: talk, and the record. It is beside the match or, on a phone, below it. */
function Aside({ room, session, rounds, children }: AsideProps): VNode {
  const ui = gameUi(room.game);
  const props = { room, session };
  // The history can be a match ahead of the stage.
  const matches = session.history.value.matches.filter(
    ({ match }) => match < room.match || room.status === "finished",
  );
  // A solo game's own record already lists its earlier matches.
  const hasEvening = matches.some(({ match, game }) =>
    isSolo(room) ? game !== room.game : match < room.match,
  );
  return (
    <div class="aside stack">
      {room.renamed && <Renamed {...props} />}
      {!isSolo(room) && !room.closed && <Reactions {...props} />}
      {children}
      {canChat(room) &&
        (room.chat === false ? <p class="note">{t`The chat is turned off.`}</p> : <Chat {...props} />)}
      <div class="stack">
        <ui.Record room={room} rounds={rounds} />
        {hasEvening && <Evening {...props} matches={matches} />}
      </div>
    </div>
  );
}
