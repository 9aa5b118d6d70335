import type { Reply, VoterStatus } from "../shared/protocol/events.ts";
import type { Refusal } from "../shared/protocol/refusal.ts";
import type { RoomView } from "../shared/protocol/views.ts";
import { isTemporary, retryDelayMs } from "./retry.ts";
import type { Payloads } from "./wire.ts";

type Ballot = Payloads["room:vote"];

/** Whether a ballot that got this answer is sent again. Just after a reconnection, its room is not yet followed. */
export function isCastAgain(error: Refusal["error"]): boolean {
  return isTemporary(error) || error.reason === "not_following";
}

/** The server may lose a ballot, so the latest one is cast again whenever that may have happened. */
export class Voter {
  readonly #cast: (ballot: Ballot) => Promise<Reply<object>>;
  #ballot: Ballot | undefined;
  #isConfirmed = false;
  #isOnline = false;
  #wasCounting = false;
  #failures = 0;
  #retry: ReturnType<typeof setTimeout> | undefined;

  constructor(cast: (ballot: Ballot) => Promise<Reply<object>>) {
    this.#cast = cast;
  }

  /** Whether it has a ballot that the server has yet to take. */
  get isCasting(): boolean {
    return this.#ballot !== undefined && !this.#isConfirmed;
  }

  async vote(ballot: Ballot): Promise<Reply<object>> {
    const earlier = this.#ballot;
    this.#ballot = ballot;
    this.#isConfirmed = false;
    clearTimeout(this.#retry);
    const reply = await this.#cast(ballot);
    if (this.#ballot !== ballot) return reply;
    if (reply.ok) {
      this.#failures = 0;
      this.#isConfirmed = true;
    } else if (!isCastAgain(reply.error)) {
      // A ballot that was refused leaves the one before it standing.
      this.#ballot = earlier;
    } else if (this.#isOnline) {
      this.#retry = setTimeout(() => this.#castAgain(), retryDelayMs(this.#failures++));
    }
    return reply;
  }

  /** Give it every state of the connection. */
  observe({ status, room }: { status: string; room: RoomView | null }): void {
    const isCounting = room?.vote?.endsInMs !== undefined;
    // The first ballot starts the countdown, so one that stops unpaused means that the server has lost the ballots.
    const isLost = this.#wasCounting && !isCounting && !room?.paused;
    this.#isOnline = status === "online";
    this.#wasCounting = isCounting || room?.paused === true;
    if (room?.vote?.id !== this.#ballot?.vote) this.#ballot = undefined;
    if (!this.#isOnline) clearTimeout(this.#retry);
    else if (isLost) this.#castAgain();
  }

  /** After a reconnection, votes again unless the server has a ballot, which may be a later one from another tab. */
  resume({ ballot }: VoterStatus): void {
    if (!ballot) this.#castAgain();
  }

  #castAgain(): void {
    if (this.#ballot) void this.vote(this.#ballot);
  }
}
