/** One player, whatever the server. Each kind adds `throwHand(hand)` and `rematch()`. */
export class Seat {
  version = -1;
  score = undefined;
  onView = () => {};
  onFault = () => {};

  see(version, score) {
    this.version = version;
    this.score = score;
    this.onView();
  }
}
