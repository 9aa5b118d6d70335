import { t } from "@lingui/core/macro";
import type { VNode } from "preact";
import type { GameName, MatchRoom, PastRound } from "../../../shared/protocol/views.ts";
import type { RoomLink } from "../../links.ts";
import { hasBot, hasCrowd, hasLostStranger } from "../../roles.ts";
import { gameNames, gameUi, isGame, isSolo, type MatchProps, soloOf } from "../session/game-ui.ts";
import { linkOrigin, shareLink } from "../session/server.ts";
import { labelOf, scoreLine, sidesOf, summaryOf } from "../session/wording.ts";
import { Button } from "../ui/button.tsx";
import { CopyButton } from "../ui/copy-button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { focusIfIdle } from "../ui/focus.ts";
import { Link } from "../ui/router.tsx";
import { ChangeButton } from "./change-match.tsx";
import { canSit, JoinForm } from "./door.tsx";
import { outcomeOf } from "./match-wording.ts";
import { PlayCpuHere } from "./start/play-cpu.tsx";
import { optionsFor } from "./start/setups.ts";
import { propose, startPath } from "./start/start.ts";
import { NextStranger } from "./start/strangers.tsx";
import "./afterwards.css";

type AfterwardsProps = MatchProps & { link: RoomLink | undefined; showInvite(): void };

/** What can be done once a match is over. It is inert at first, while the last round sinks in. */
export function Afterwards({ rounds, ...props }: AfterwardsProps & { rounds: PastRound[] }): VNode {
  const { room, session } = props;
  const Own = soloOf(room, rounds)?.Afterwards;
  if (Own) return <Own room={room} session={session} />;
  const hasResult = room.ending !== "abandoned" || room.view.last !== null;
  return (
    <div class="afterwards" inert={session.phase.value !== "ready"}>
      <NextSteps {...props} />
      {hasResult && <CopyButton kind="quiet" label={t`Copy result`} text={resultText(room, rounds)} />}
    </div>
  );
}

function NextSteps({ room, session, link, showInvite }: AfterwardsProps): VNode {
  if (room.you === null) {
    return link && canSit({ room, session, link }) ? (
      <Dialog
        kind="button primary"
        title={t`Take the free seat`}
        detail={t`A new match starts when you join.`}
      >
        <JoinForm {...{ room, session, link }} />
      </Dialog>
    ) : (
      <Link class="button primary" to="/">
        {t`Start a game of your own`}
      </Link>
    );
  }
  if (hasLostStranger(room)) {
    return (
      <>
        <NextStranger room={room} session={session} />
        <div class="row">
          <PlayCpuHere room={room} session={session} />
        </div>
      </>
    );
  }
  if (!room.seats.includes(null)) return <NextMatch room={room} session={session} />;
  return (
    <>
      {!isSolo(room) && <Button kind="button primary" onClick={showInvite}>{t`Invite someone`}</Button>}
      <div class="row">
        <PlayCpuHere room={room} session={session} />
        <ChangeButton label={t`Options`} room={room} session={session} />
      </div>
    </>
  );
}

/** The match in a few lines, worded for someone who was not there, with a link to its rounds unless those would spoil a word. */
function resultText(room: MatchRoom, rounds: PastRound[]): string {
  const ui = gameUi(room.game);
  const [near, far] = sidesOf(room).map((seat) => labelOf(room, seat));
  const [headline, detail] = outcomeOf({ ...room, you: null });
  const isScored = soloOf(room, rounds) === undefined;
  return [
    `Parlour: ${ui.title}`,
    isScored && `${near} ${scoreLine(room, room.view.score)} ${far}`,
    ...ui.recap(room, rounds),
    isScored && room.ending === "played" ? headline : `${headline} (${detail})`,
    room.hidesRounds
      ? linkOrigin().origin + startPath(room.game)
      : shareLink({ code: room.code, watch: true, match: room.match }),
  ]
    .filter(Boolean)
    .join("\n");
}

/** The ways to play on with the same opponent. An offer that stands comes first. */
function NextMatch(props: MatchProps): VNode {
  const { room } = props;
  const hasOffer = room.proposal !== undefined;
  return (
    <>
      {hasOffer ? (
        <Offer key={room.proposal?.id} {...props} />
      ) : (
        <div class="row first">
          <Rematch isFirst {...props} />
          <NextLevel {...props} />
        </div>
      )}
      <div class="row">
        {hasOffer ? (
          <Rematch {...props} />
        ) : (
          gameNames()
            .filter((game) => game !== room.game)
            .map((game) => <OtherGame key={game} game={game} {...props} />)
        )}
        <ChangeButton label={t`Options`} {...props} />
      </div>
    </>
  );
}

/** For someone who has just beaten the computer. */
function NextLevel({ room, session }: MatchProps): VNode | null {
  const beaten = room.winner === room.you && !room.line && room.seats.find((seat) => seat?.bot)?.bot;
  if (beaten !== "easy" && beaten !== "normal") return null;
  const level = beaten === "easy" ? "normal" : "hard";
  return (
    <Button
      resting={session.isSending("room:add-bot")}
      onClick={() => session.attempt(session.connection.addBot(level))}
    >
      {level === "hard" ? t`Move up to Hard` : t`Move up to Normal`}
    </Button>
  );
}

function Offer({ room, session }: MatchProps): VNode | null {
  const { proposal } = room;
  if (!proposal || !isGame(proposal.game)) return null;
  const game = gameUi(proposal.game).title;
  const isYours = proposal.seat === room.you;
  return (
    <Button
      kind={isYours ? "button" : "button primary"}
      resting={isYours || session.isSending("room:accept")}
      buttonRef={session.phase.value === "ready" ? focusIfIdle : undefined}
      onClick={() => session.attempt(session.connection.accept(proposal.id))}
    >
      <span>{isYours ? t`You offered ${game}` : t`Yes, play ${game}`}</span>{" "}
      <small>{summaryOf(proposal.game, proposal.options)}</small>
    </Button>
  );
}

export function Rematch({ room, session, isFirst }: MatchProps & { isFirst?: boolean }): VNode {
  const hasOffered = room.rematch === room.you || session.isSending("room:rematch");
  const playAgain = (): unknown => {
    const options = soloOf(room)?.nextOptions;
    if (options) return propose(session, room.game, options);
    return session.isSending("room:rematch") || session.attempt(session.connection.rematch());
  };
  return (
    <Button
      kind={isFirst && !hasOffered ? "button primary" : "button"}
      resting={hasOffered}
      buttonRef={isFirst && session.phase.value === "ready" ? focusIfIdle : undefined}
      onClick={playAgain}
    >
      {rematchLabel(room, hasOffered)}
    </Button>
  );
}

function rematchLabel(room: MatchRoom, hasOffered: boolean): string {
  if (hasBot(room) || hasCrowd(room)) return soloOf(room)?.next ?? t`Play again`;
  if (hasOffered) return t`Rematch offered`;
  return room.rematch === undefined ? t`Rematch` : t`Accept the rematch`;
}

function OtherGame({ game: name, session }: MatchProps & { game: GameName }): VNode {
  const game = gameUi(name).title;
  const isSending = session.isSending("room:propose");
  return (
    <Button resting={isSending} onClick={() => propose(session, name, optionsFor(session, name))}>
      {isSending ? t`One moment…` : t`Play ${game}`}
    </Button>
  );
}
