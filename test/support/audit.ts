/**
 * How many times a room's logs show a confirmed move or chat line, once its match is over.
 * `seat` is the sender's, and each chat line must have a text of its own.
 */
export function timesLogged({ seat, turn, move, text }, { rounds, chat }) {
  if (text !== undefined) return chat.filter((line) => line.text === text).length;
  // Setting a word ends a turn, so the word is played in the next.
  const played = rounds
    .map(({ round }) => round)
    .filter((round) => round.turn === turn + (move.word ? 1 : 0));
  if (move.throw) {
    return played.filter((round) => round.throws[seat] === move.throw && round.missed !== seat).length;
  }
  if (move.word) return played.filter((round) => round.word === move.word).length;
  return played.flatMap((round) => round.guessed).filter((guess) => guess === move.guess).length;
}
