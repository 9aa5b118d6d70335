import type { VNode } from "preact";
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
  if (room.seats.includes(null)) return "A seat is free";
  if (room.rematch === undefined) return room.you === null ? "The match is over" : "Another one?";
  return room.rematch === room.you
    ? `Waiting for ${nameOf(room, otherSeat(room.rematch))}`
    : `${nameOf(room, room.rematch)} wants a rematch`;
}

export function Prompt({ room, session }: MatchProps): VNode {
  const { room: live, receivedAt, status } = session.state.value;
  const isMoveHeld = status !== "online" && session.isSending("room:move");
  const pause = session.beat.value === "suspense" ? "Here it comes…" : isMoveHeld && "Sending your move…";
  return (
    <div class="prompt">
      {pause ? <p>{pause}</p> : <p data-yours={isAwaited(room)}>{promptFor(room)}</p>}
      {live?.turnEndsInMs !== undefined && <Timer endsAt={receivedAt + live.turnEndsInMs} />}
      {room.seats.some((seat) => seat?.bot) && <SealMark room={room} session={session} />}
    </div>
  );
}

function Timer({ endsAt }: { endsAt: number }): VNode {
  const seconds = useSecondsUntil(endsAt);
  return (
    <b class="timer" role="timer" data-hurry={seconds <= HURRY_SECONDS}>
      {seconds} s
    </b>
  );
}
