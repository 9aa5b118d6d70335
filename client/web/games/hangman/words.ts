import type { FinishedWord } from "../../../../shared/games/hangman/state.ts";
import type { MatchRoom, PastRound, RoomView } from "../../../../shared/protocol/views.ts";
import { otherSeat } from "../../../../shared/seat.ts";
import { counted, who } from "../../app/wording.ts";

/** The words of this match or, in solo play, where each match is one word, of every match. */
export function wordsOf(room: MatchRoom<"hangman">, rounds: PastRound[]): FinishedWord[] {
  return rounds.flatMap(({ match, round }) =>
    "word" in round && (room.view.solo || match === room.match) ? [round] : [],
  );
}

/** "You solved it: 4 points". */
export function fateOf(room: RoomView, { setter, solved, remaining }: FinishedWord): string {
  const guesser = who(room, otherSeat(setter));
  if (solved) return `${guesser} solved it: ${counted(remaining, "point")}`;
  return remaining > 0 ? "Left unsolved" : `${guesser} ran out of attempts`;
}

export function isGuesser({ you, view }: MatchRoom<"hangman">): boolean {
  return view.phase === "guessing" && you === otherSeat(view.setter);
}

export function isSetter({ you, view }: MatchRoom<"hangman">): boolean {
  return view.phase === "setting" && you === view.setter;
}
