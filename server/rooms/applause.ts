import type { Cheers, ReactionEvent } from "../../shared/protocol/events.ts";
import { Allowance } from "../quota.ts";
import { Alarm } from "./alarm.ts";
import type { Audience } from "./audience.ts";
import type { Client } from "./client.ts";
import type { Resources } from "./resources.ts";

const CHEERS_MS = 250;

/** A reaction costs a point for each follower that it goes to, so a large audience is sent few. */
const DELIVERIES = { points: 2_000, seconds: 1 };
const FROM_SPECTATORS = { points: 5, seconds: 1 };

/** Passes a room's reactions on: one by one as far as that is cheap, and the spectators' as counts too. */
export class Applause {
  readonly #sender: Resources["sender"];
  readonly #audience: Audience;
  readonly #front: () => Client[];
  readonly #deliveries = new Allowance(DELIVERIES);
  readonly #fromSpectators = new Allowance(FROM_SPECTATORS);
  readonly #cheersAlarm: Alarm;
  #counts: Cheers["counts"] = {};

  /** `front` gives the followers who miss nothing: the players, the line and the screens. */
  constructor(room: string, { sender, clock }: Resources, audience: Audience, front: () => Client[]) {
    this.#sender = sender;
    this.#audience = audience;
    this.#front = front;
    this.#cheersAlarm = new Alarm(clock, () => {
      sender.send(front(), "room:cheers", { room, counts: this.#counts });
      this.#counts = {};
    });
  }

  relay(event: ReactionEvent): void {
    if (event.seat === null) {
      this.#counts[event.reaction] = (this.#counts[event.reaction] ?? 0) + 1;
      this.#cheersAlarm.set(CHEERS_MS);
      if (!this.#fromSpectators.take()) return;
    }
    const clients = this.#deliveries.take(this.#audience.size) ? this.#audience.clients : this.#front();
    this.#sender.send(clients, "room:reaction", event);
  }
}
