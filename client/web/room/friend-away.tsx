import { t } from "@lingui/core/macro";
import type { VNode } from "preact";
import { formatLink } from "../../links.ts";
import type { MatchProps } from "../session/game-ui.ts";
import { isOffering, NoticeOffer } from "../session/notices.tsx";
import { linkOrigin } from "../session/server.ts";
import { useCountdown } from "../session/use-session.ts";
import { nameOf, sidesOf } from "../session/wording.ts";
import { Confirm, Dialog } from "../ui/dialog.tsx";
import { Share } from "./invite.tsx";
import { PlayCpuHere } from "./start/play-cpu.tsx";
import "./absence.css";

/** For a player who is waiting for a friend's move or answer, in a room that can wait for days. */
export function FriendAway({ room, session }: MatchProps): VNode {
  const { connection } = session;
  const [canCallOff, canClaim] = [
    useCountdown(session, "callOffInMs") === 0,
    useCountdown(session, "claimInMs") === 0,
  ];
  const name = nameOf(room, sidesOf(room)[1]);
  const link = formatLink({ origin: linkOrigin().origin, code: room.code, key: room.key });
  return (
    <div class="absence row">
      <p role="status">
        {room.status === "playing" ? t`It's ${name}'s move.` : t`${name} is away.`}{" "}
        {t`You can close this page: the game will wait.`}
      </p>
      <div class="row">
        <NoticeOffer requester={session} />
        {!isOffering() && (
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
