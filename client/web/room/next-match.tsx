import { t } from "@lingui/core/macro";
import type { VNode } from "preact";
import type { GameName, MatchRoom } from "../../../shared/protocol/views.ts";
import { faceOf, GAME_NAMES, isGame } from "../games/registry.ts";
import type { MatchProps } from "../session/game-ui.ts";
import { Button } from "../ui/button.tsx";
import { focusIfIdle } from "../ui/hooks.ts";
import { ChangeButton } from "./change-button.tsx";
import { optionsFor } from "./options-for.ts";
import { propose } from "./propose.ts";
import { summaryOf } from "./start/summary.ts";

/** The ways to play on with the same opponent. An offer that stands comes first. */
export function NextMatch(props: MatchProps): VNode {
  const { room } = props;
  const hasOffer = room.proposal !== undefined;
  // Once the other player has gone, the way to someone else stands out instead.
  const isAlone = room.removeInMs !== undefined;
  return (
    <>
      {hasOffer ? <Offer key={room.proposal?.id} {...props} /> : <Rematch isFirst={!isAlone} {...props} />}
      <div class="row">
        {hasOffer ? (
          <Rematch {...props} />
        ) : (
          GAME_NAMES.filter((game) => game !== room.game).map((game) => (
            <OtherGame key={game} game={game} {...props} />
          ))
        )}
        <ChangeButton label={t`Options`} {...props} />
      </div>
    </>
  );
}

function Offer({ room, session }: MatchProps): VNode | null {
  const { proposal } = room;
  if (!proposal || !isGame(proposal.game)) return null;
  const game = faceOf(proposal.game).title;
  const isYours = proposal.seat === room.you;
  return (
    <Button
      kind={isYours ? "button" : "button primary"}
      resting={isYours || session.isSending("room:accept")}
      buttonRef={session.beat.value === "ready" ? focusIfIdle : undefined}
      onClick={() => session.attempt(session.connection.accept(proposal.id))}
    >
      {isYours ? t`You offered ${game}` : t`Yes, play ${game}`}{" "}
      <small>{summaryOf(proposal.game, proposal.options)}</small>
    </Button>
  );
}

export function Rematch({ room, session, isFirst }: MatchProps & { isFirst?: boolean }): VNode {
  const hasOffered = room.rematch === room.you || session.isSending("room:rematch");
  return (
    <Button
      kind={isFirst && !hasOffered ? "button primary" : "button"}
      resting={hasOffered}
      buttonRef={isFirst && session.beat.value === "ready" ? focusIfIdle : undefined}
      onClick={() => session.isSending("room:rematch") || session.attempt(session.connection.rematch())}
    >
      {rematchLabel(room, hasOffered)}
    </Button>
  );
}

function rematchLabel(room: MatchRoom, hasOffered: boolean): string {
  if (room.seats.some((seat) => seat?.bot || seat?.crowd))
    return faceOf(room.game).solo?.(room, [])?.next ?? t`Play again`;
  if (hasOffered) return t`Rematch offered`;
  return room.rematch === undefined ? t`Rematch` : t`Accept the rematch`;
}

function OtherGame({ game: name, session }: MatchProps & { game: GameName }): VNode {
  const game = faceOf(name).title;
  const isSending = session.isSending("room:propose");
  return (
    <Button resting={isSending} onClick={() => propose(session, name, optionsFor(session, name))}>
      {isSending ? t`One moment…` : t`Play ${game}`}
    </Button>
  );
}
