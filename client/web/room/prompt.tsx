import { t } from "@lingui/core/macro";
import type { ComponentChildren, VNode } from "preact";
import type { MatchRoom } from "../../../shared/protocol/views.ts";
import { otherSeat } from "../../../shared/seat.ts";
import { useSecondsUntil } from "../app/hooks.ts";
import { nameOf } from "../app/wording.ts";
import type { MatchProps } from "../games/face.ts";
import { faceOf } from "../games/registry.ts";
import { SealMark } from "./seal.tsx";
import "./prompt.css";

const HURRY_SECONDS = 5;

/** Whether the viewer is the one being waited for: to move, or to answer an offer of a rematch. */
export function isAwaited(room: MatchRoom): boolean {
  if (room.status === "playing") return faceOf(room.game).isYourTurn(room);
  return room.you !== null && room.rematch === otherSeat(room.you);
}

export function promptFor(room: MatchRoom): string {
  if (room.status === "playing") return faceOf(room.game).prompt(room);
  if (room.seats.includes(null)) return t`A seat is free`;
  if (room.rematch === undefined) return room.you === null ? t`The match is over` : t`Another one?`;
  const isYourOffer = room.rematch === room.you;
  const name = nameOf(room, isYourOffer ? otherSeat(room.rematch) : room.rematch);
  return isYourOffer ? t`Waiting for ${name}` : t`${name} wants a rematch`;
}

export function Prompt({ room, session, children }: MatchProps & { children: ComponentChildren }): VNode {
  const { room: live, receivedAt, status } = session.state.value;
  const isMoveHeld = status !== "online" && session.isSending("room:move");
  const pause = session.beat.value === "suspense" ? t`Here it comes…` : isMoveHeld && t`Sending your move…`;
  return (
    <div class="prompt">
      {pause ? <p>{pause}</p> : <p data-yours={isAwaited(room)}>{promptFor(room)}</p>}
      {live?.turnEndsInMs !== undefined && <Timer endsAt={receivedAt + live.turnEndsInMs} />}
      {room.seats.some((seat) => seat?.bot) && <SealMark room={room} session={session} />}
      {children}
    </div>
  );
}

function Timer({ endsAt }: { endsAt: number }): VNode {
  const seconds = useSecondsUntil(endsAt);
  return (
    <b class="timer" role="timer" data-hurry={seconds <= HURRY_SECONDS}>
      {t`${seconds} s`}
    </b>
  );
}
