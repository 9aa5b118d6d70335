import { within } from "../waiting.ts";
import { Seat } from "./seat.ts";

/** A room's spectators, and a count of the views that they are sent. */
export class Gallery {
  seats = [];
  views = 0;
  /** How many have yet to see what is awaited. */
  behind = 0;
  #awaited;

  async admit(url, room) {
    const seat = await Seat.connect(url);
    await seat.ask("room:watch", { room });
    seat.onFault = (error) => this.#awaited?.reject(error);
    seat.onView = () => {
      this.views++;
      if (this.#awaited?.seats.has(seat) && this.#awaited.test(seat)) this.#awaited.seats.delete(seat);
      this.#count();
    };
    this.seats.push(seat);
  }

  allSee(test) {
    const seen = new Promise((resolve, reject) => {
      this.#awaited = { resolve, reject, test, seats: new Set(this.seats.filter((seat) => !test(seat))) };
      this.#count();
    });
    return within(seen, () => `${this.behind} spectators were left behind`);
  }

  #count() {
    this.behind = this.#awaited?.seats.size ?? 0;
    if (this.behind === 0) this.#awaited?.resolve();
  }
}
