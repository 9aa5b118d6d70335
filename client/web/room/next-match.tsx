import { t } from "@lingui/core/macro";
import type { VNode } from "preact";
import type { GameName, MatchRoom } from "../../../shared/protocol/views.ts";
import { gameNames, gameUi, isGame, type MatchProps, soloOf } from "../session/game-ui.ts";
import { summaryOf } from "../session/wording.ts";
import { Button } from "../ui/button.tsx";
import { focusIfIdle } from "../ui/hooks.ts";
import { ChangeButton } from "./change-match.tsx";
import { optionsFor } from "./start/setups.ts";
import { propose } from "./start/start.ts";

/** The ways to play on with the same opponent. An offer that stands comes first. */
export function NextMatch(props: MatchProps): VNode {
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
  if (room.seats.some((seat) => seat?.bot || seat?.crowd)) return soloOf(room)?.next ?? t`Play again`;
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
