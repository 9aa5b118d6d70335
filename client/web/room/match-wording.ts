// What a match is waiting for and how it ended, in words.

import { t } from "@lingui/core/macro";
import type { MatchRoom } from "../../../shared/protocol/views.ts";
import { otherSeat, SEATS, type Seat } from "../../../shared/seat.ts";
import { gameUi, isGame, soloOf } from "../session/game-ui.ts";
import { nameOf } from "../session/wording.ts";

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

/** How the match ended, as a headline and a line beneath it. */
export function outcomeOf(room: MatchRoom): [string, string] {
  const { winner, ending, view } = room;
  const ui = gameUi(room.game);
  if (ending === "abandoned")
    return [
      t`Match stopped`,
      room.seats.includes(null) || room.closed || room.line || !room.turnSeconds
        ? t`Nobody wins or loses.`
        : t`Nobody moved in time.`,
    ];
  const solo = soloOf(room);
  if (solo) return [solo.headline, ui.endedBy?.(room) ?? solo.detail];
  const isDraw = winner === "draw" || winner === null;
  const [high, low] = isDraw ? view.score : [view.score[winner], view.score[otherSeat(winner)]];
  const score = [ui.endedBy?.(room), t`Final score ${high}–${low}`].filter(Boolean).join(" ");
  if (isDraw) return [t`It's a draw`, score];
  return [headlineFor(room, winner), earlyEnding(room, otherSeat(winner)) ?? score];
}

function headlineFor(room: MatchRoom, winner: Seat): string {
  const name = nameOf(room, winner);
  if (winner === room.you) return t`You win!`;
  return room.you === null ? t`${name} wins!` : t`${name} wins`;
}

function earlyEnding(room: MatchRoom, loser: Seat): string | undefined {
  const name = nameOf(room, loser);
  const isYou = loser === room.you;
  if (room.ending === "resigned") return isYou ? t`You resigned.` : t`${name} resigned.`;
  if (room.ending === "claimed")
    return isYou ? t`You stayed away too long.` : t`${name} stayed away too long.`;
  return room.ending === "left" ? t`${name} left.` : undefined;
}
