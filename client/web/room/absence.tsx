import { t } from "@lingui/core/macro";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { RoomView } from "../../../shared/protocol/views.ts";
import { chatSince, type History } from "../../history.ts";
import { hasLostStranger, isUnhurried } from "../../roles.ts";
import { gameUi, type MatchProps } from "../session/game-ui.ts";
import { isOfferingPush, PushOffer } from "../session/push.tsx";
import { shareLink } from "../session/server.ts";
import { useCountdown } from "../session/session.ts";
import { minutesAndSeconds, nameOf, opponentName, opponentOf } from "../session/wording.ts";
import { Button } from "../ui/button.tsx";
import { Confirm, Dialog } from "../ui/dialog.tsx";
import { costOfRemoving } from "./giving-up.ts";
import { Share } from "./invite.tsx";
import { PlayCpuHere } from "./start/play-cpu.tsx";
import { NextStranger } from "./start/strangers.tsx";
import "./absence.css";

type Props = MatchProps & { showInvite(): void };

/** Lies across the stage when one player keeps the other waiting, and offers the ways on. */
export function Absence(props: Props): VNode {
  return isUnhurried(props.room) ? <FriendAway {...props} /> : <Stalled {...props} />;
}

/** For a player who is waiting for a friend's move or answer, in a room that can wait for days. */
function FriendAway({ room, session }: MatchProps): VNode {
  const { connection } = session;
  const canCallOff = useCountdown(session, "callOffInMs") === 0;
  const canClaim = useCountdown(session, "claimInMs") === 0;
  const name = opponentName(room);
  const link = shareLink({ code: room.code, key: room.key });
  return (
    <div class="absence row">
      <p role="status">
        {room.status === "playing" ? t`It's ${name}'s move.` : t`${name} is away.`}{" "}
        {t`You can close this page: the game will wait.`}
      </p>
      <div class="row">
        <PushOffer requester={session} />
        {!isOfferingPush() && (
          <Dialog title={t`Nudge your friend`} detail={t`Send ${name} this link. It leads back to the game.`}>
            <Share label={t`Link to the game`} url={link} />
          </Dialog>
        )}
        <PlayCpuHere kind="quiet" room={room} session={session} />
        {canCallOff && (
          <Confirm
            kind="quiet"
            title={t`Call it off`}
            detail={t`This match stops, and nobody wins or loses. You both keep your seats and the matches you have won.`}
            no={t`Keep waiting`}
            yes={t`Yes, call it off`}
            onYes={() => session.attempt(connection.callOff())}
          />
        )}
        {canClaim && (
          <Confirm
            kind="quiet"
            title={t`Claim the win`}
            detail={t`${name} hasn't moved for 3 days, and will lose this match.`}
            no={t`Keep waiting`}
            yes={t`Yes, claim the win`}
            onYes={() => session.attempt(connection.claim())}
          />
        )}
      </div>
    </div>
  );
}

/** In a public or timed room: warns the player who owes a move, or counts down for the one who waits. */
function Stalled(props: Props): VNode {
  const { room, session } = props;
  const idleSeconds = useCountdown(session, "idleInMs");
  const name = opponentName(room);
  const isAway = opponentOf(room)?.online === false;
  if (!isAway && room.idleInMs !== undefined && idleSeconds !== undefined) {
    const time = minutesAndSeconds(idleSeconds);
    return (
      <div class="absence row">
        <p role="alert">{t`Are you still there?`}</p>
        <p role="timer">
          {idleSeconds > 0
            ? t`Move within ${time}, or ${name} can end the match.`
            : t`Move now, or ${name} can end the match.`}
        </p>
      </div>
    );
  }
  return (
    <div class="absence row">
      <p role="status">
        {isAway ? t`${name} is away.` : t`${name} hasn't moved for a while.`}{" "}
        {room.clockWaits && t`The clock has not started.`}
      </p>
      {room.claimInMs !== undefined ? <Claim {...props} /> : !hasLostStranger(room) && <Replace {...props} />}
    </div>
  );
}

function Claim({ session }: MatchProps): VNode {
  const seconds = useCountdown(session, "claimInMs") ?? 0;
  const [isPatient, setPatient] = useState(false);
  const time = minutesAndSeconds(seconds);
  if (seconds > 0) return <p role="timer">{t`You can claim the win in ${time}`}</p>;
  return (
    <div class="row">
      <Button
        kind={isPatient ? "quiet" : "button primary"}
        onClick={() => session.attempt(session.connection.claim())}
      >
        {t`Claim the win`}
      </Button>
      {!isPatient && <Button onClick={() => setPatient(true)}>{t`Keep waiting`}</Button>}
    </div>
  );
}

/** For an opponent who never moved, or who has gone since the match: nobody wins, and the seat is freed. */
function Replace({ room, session, showInvite }: Props): VNode {
  const seconds = useCountdown(session, "removeInMs") ?? 0;
  const time = minutesAndSeconds(seconds);
  if (seconds > 0) return <p role="timer">{t`You can play someone else in ${time}`}</p>;
  const invite = async (): Promise<void> => {
    if (!session.isSending("room:remove") && (await session.attempt(session.connection.remove())))
      showInvite();
  };
  return (
    <div class="row">
      {room.public ? (
        <NextStranger room={room} session={session} />
      ) : (
        <Confirm
          title={t`Invite someone else`}
          detail={costOfRemoving(room)}
          no={t`Keep waiting`}
          yes={t`Yes, remove`}
          onYes={invite}
        />
      )}
      <PlayCpuHere room={room} session={session} />
    </div>
  );
}

/** The rest of a long chat is in its own card. */
const MOST_CHAT_LINES = 3;

/** What happened while the player was away. It lies over the stage, so no control moves when it goes. */
export function Missed({ room, session }: MatchProps): VNode | null {
  const lines = linesMissed(room, session.history.value);
  // Any command marks this as seen, and a join by a seated player has no other effect.
  const carryOn = (): unknown => session.attempt(session.connection.join(room.code));
  if (lines.length === 0 || session.isSending("room:join") || session.isSending("room:move")) return null;
  return (
    <section class="missed" aria-label={t`While you were away`}>
      <h2>{t`While you were away`}</h2>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it. */}
      <ol tabIndex={0}>
        {lines.map((line, index) => (
          <li key={index}>{line}</li>
        ))}
      </ol>
      <Button onClick={carryOn}>{t`Carry on`}</Button>
    </section>
  );
}

/** Each match's rounds and then its result, in order, and last the chat. */
function linesMissed(room: RoomView, history: History): string[] {
  const { missedSince: since, logged } = room;
  if (!since) return [];
  const rounds = history.rounds
    .filter(({ round }) => round.turn >= since.turn)
    .map(({ match, round }) => ({ match, text: gameUi(room.game).recount(room, round) }));
  const finished =
    logged.matches > since.matches ? history.matches.slice(since.matches - logged.matches) : [];
  const results = finished.map(({ match, winner }) => {
    if (winner === "draw") return { match, text: t`Nobody won the match.` };
    const name = nameOf(room, winner);
    return { match, text: winner === room.you ? t`You won the match.` : t`${name} won the match.` };
  });
  const said = chatSince(history, since.chat).slice(-MOST_CHAT_LINES);
  return [
    ...[...rounds, ...results].sort((one, other) => one.match - other.match).map(({ text }) => text),
    ...said.map(({ seat, text }) => {
      const name = nameOf(room, seat);
      return t`${name}: “${text}”`;
    }),
  ];
}
