import type { Reply } from "../shared/protocol/events.ts";
import type { RoomView } from "../shared/protocol/views.ts";
import { isTemporary, retryDelayMs } from "./retry.ts";
import type { Payloads } from "./wire.ts";

type Ballot = Payloads["room:vote"];

/** The server may lose a ballot, so the latest one is cast again whenever that may have happened. */
export class Voter {
  readonly #cast: (ballot: Ballot) => Promise<Reply<object>>;
  #ballot: Ballot | undefined;
  #isOnline = false;
  #wasCounting = false;
  #failures = 0;
  #retry: ReturnType<typeof setTimeout> | undefined;

  constructor(cast: (ballot: Ballot) => Promise<Reply<object>>) {
    this.#cast = cast;
  }

  async vote(ballot: Ballot): Promise<Reply<object>> {
    const earlier = this.#ballot;
    this.#ballot = ballot;
    clearTimeout(this.#retry);
    const reply = await this.#cast(ballot);
    if (this.#ballot !== ballot) return reply;
    if (reply.ok) this.#failures = 0;
    // A ballot that was refused leaves the one before it standing.
    else if (!isTemporary(reply.error)) this.#ballot = earlier;
    else if (this.#isOnline)
      this.#retry = setTimeout(() => this.#castAgain(), retryDelayMs(this.#failures++));
    return reply;
  }

  /** Give it every state of the connection. */
  observe({ status, room }: { status: string; room: RoomView | null }): void {
    const [isOnline, isCounting] = [status === "online", room?.vote?.endsInMs !== undefined];
    // The first ballot starts the countdown, so one that stops means that the server has lost the ballots.
    const mayBeLost = (isOnline && !this.#isOnline) || (this.#wasCounting && !isCounting);
    [this.#isOnline, this.#wasCounting] = [isOnline, isCounting];
    if (room?.vote?.id !== this.#ballot?.vote) this.#ballot = undefined;
    if (!isOnline) clearTimeout(this.#retry);
    else if (mayBeLost) this.#castAgain();
  }

  #castAgain(): void {
    if (this.#ballot) void this.vote(this.#ballot);
  }
}
