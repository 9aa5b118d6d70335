import type { Visitor } from "../http/visitors.ts";
import { LIMITS, type Quotas } from "../limits.ts";
import type { Players } from "../players/players.ts";
import { KEY } from "../players/records.ts";
import { type Asker, Counts } from "../quota.ts";

/** Decides who may connect. When an address is at its limits, the players there who have a place still may. */
export class SocketLimits {
  readonly #quotas: Quotas;
  readonly #players: Players;
  /** By address and by player. */
  readonly #open = new Counts<string>();

  constructor(quotas: Quotas, players: Players) {
    this.#quotas = quotas;
    this.#players = players;
  }

  /** Counts one more socket if it is allowed, and tells whether it was. */
  async take(visitor: Visitor): Promise<boolean> {
    const isAllowed =
      this.#isWithinLimits(visitor) ||
      // The reserve is checked again, since others may have taken it during the wait.
      (this.#hasReserve(visitor) && (await this.#hasPlace(visitor)) && this.#hasReserve(visitor));
    if (isAllowed) this.count(visitor, 1);
    return isAllowed;
  }

  count({ address, player }: Asker, change: 1 | -1): void {
    this.#open.add(address, change);
    this.#open.add(player, change);
  }

  #isWithinLimits(asker: Asker): boolean {
    const { socketsPerAddress, socketsPerPlayer, connects } = this.#quotas;
    return (
      this.#open.count(asker.player) < socketsPerPlayer &&
      this.#open.count(asker.address) < socketsPerAddress &&
      connects.take(asker)
    );
  }

  #hasReserve({ address, player }: Asker): boolean {
    const { socketsPerAddress, socketsPerPlayer } = this.#quotas;
    const { perPlayer, perAddress } = LIMITS.reservedSockets;
    return (
      this.#open.count(player) < Math.min(perPlayer, socketsPerPlayer) &&
      this.#open.count(address) < socketsPerAddress + perAddress
    );
  }

  /** A seat, a place in line or a run, by the player's index. */
  async #hasPlace({ device = "" }: Visitor): Promise<boolean> {
    const { ids } = await this.#players.belongingsOf(await this.#players.find(device));
    return ids.some(({ records }) => [...records.keys()].some((key) => key.startsWith(KEY.place)));
  }
}
