// Rock-paper-scissors to five points. The load keeps its own score, to check what the server says.
export const HANDS = ["rock", "paper", "scissors"];

const TARGET = 5;
const BEATS = { rock: "scissors", paper: "rock", scissors: "paper" };

export function newMatch() {
  return { score: [0, 0], throws: [null, null], winner: null, offered: false };
}

export function throwHand(match, seat, hand) {
  match.throws[seat] = hand;
  const [first, second] = match.throws;
  if (!first || !second) return;
  match.throws = [null, null];
  if (first === second) return;
  const winner = BEATS[first] === second ? 0 : 1;
  if (++match.score[winner] === TARGET) match.winner = winner;
}

/** The first call offers a rematch, and the second starts it. */
export function rematch(match) {
  Object.assign(match, match.offered ? newMatch() : { offered: true });
}
