import { t } from "@lingui/core/macro";
import type { ComponentChildren, VNode } from "preact";
import type { MatchRoom } from "../../../shared/protocol/views.ts";
import { otherSeat, SEATS, type Seat } from "../../../shared/seat.ts";
import { hasBot } from "../../roles.ts";
import { useCountdown } from "../session/countdown.ts";
import { gameUi, isGame, type MatchProps, soloOf } from "../session/game-ui.ts";
import { nameOf } from "../session/wording.ts";
import { lazy } from "../ui/lazy.tsx";
import "./match-page.css";

const SealMark = lazy(async () => (await import("./seal.tsx")).SealMark);

const HURRY_SECONDS = 5;

/** What a page has to say in place of the usual prompt. */
export interface PromptText {
  text: string;
  detail?: string | undefined;
  /** The viewer is the one who has to act. */
  isYours: boolean;
}

/** Whether the viewer is the one being waited for: to move, or to answer an offer of another match. */
export function isAwaited(room: MatchRoom): boolean {
  if (room.status === "playing") return gameUi(room.game).isYourTurn(room);
  return room.you !== null && [room.rematch, room.proposal?.seat].includes(otherSeat(room.you));
}

export function promptFor(room: MatchRoom): string {
  if (room.status === "playing") return gameUi(room.game).prompt(room);
  if (room.closed) return t`The match is over`;
  if (room.seats.includes(null)) return t`A seat is free`;
  const offer = SEATS.map((seat) => seat !== room.you && offerFrom(room, seat)).find(Boolean);
  if (offer) return offer;
  if (room.you === null) return t`The match is over`;
  if (soloOf(room)?.isLast) return t`That's all!`;
  const name = nameOf(room, otherSeat(room.you));
  return offerFrom(room, room.you) ? t`Waiting for ${name}` : t`Another one?`;
}

function offerFrom(room: MatchRoom, seat: Seat): string | undefined {
  const { proposal } = room;
  const name = nameOf(room, seat);
  if (room.rematch === seat) return t`${name} wants a rematch`;
  if (proposal?.seat !== seat) return undefined;
  const game = isGame(proposal.game) ? gameUi(proposal.game).title : proposal.game;
  return proposal.game === room.game ? t`${name} wants other options` : t`${name} wants to play ${game}`;
}

interface Props extends MatchProps {
  customText?: PromptText | undefined;
  children: ComponentChildren;
}

export function Prompt({ room, session, customText, children }: Props): VNode {
  const { text, detail, isYours } = customText ?? { text: promptFor(room), isYours: isAwaited(room) };
  const { status } = session.state.value;
  const seconds = useCountdown(session, "turnEndsInMs");
  const isMoveHeld = status !== "online" && session.isSending("room:move");
  const pause = session.phase.value === "suspense" ? t`Here it comes…` : isMoveHeld && t`Sending your move…`;
  return (
    <div class="prompt">
      {pause ? (
        <p>{pause}</p>
      ) : (
        <p data-yours={isYours}>
          {text}
          {detail && <small> {detail}</small>}
        </p>
      )}
      <Timer seconds={seconds} />
      {hasBot(room) && (
        <div class="seal">
          <SealMark room={room} session={session} />
        </div>
      )}
      {children}
    </div>
  );
}

export function Timer({ seconds }: { seconds: number | undefined }): VNode | null {
  if (seconds === undefined) return null;
  return (
    <b class="timer" role="timer" data-hurry={seconds <= HURRY_SECONDS}>
      {t`${seconds} s`}
    </b>
  );
}
