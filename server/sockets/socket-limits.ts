import { LRUCache } from "lru-cache";
import { LIMITS, type Quotas } from "../limits.ts";
import { type Asker, Counts } from "../quota.ts";

const PLAYERS_REMEMBERED = 100_000;

/** Decides who may connect. When an address is at its limits, the players there who have a place still may. */
export class SocketLimits {
  readonly #quotas: Quotas;
  /** By address and by player. */
  readonly #open = new Counts<string>();
  readonly #placed = new LRUCache<string, true>({ max: PLAYERS_REMEMBERED });

  constructor(quotas: Quotas) {
    this.#quotas = quotas;
  }

  admits(asker: Asker): boolean {
    const { socketsPerAddress, socketsPerPlayer, connects } = this.#quotas;
    const [atAddress, own] = [this.#open.count(asker.address), this.#open.count(asker.player)];
    if (own >= socketsPerPlayer) return false;
    if (atAddress < socketsPerAddress && connects.take(asker)) return true;
    const { perPlayer, perAddress } = LIMITS.reservedSockets;
    return this.#placed.has(asker.player) && own < perPlayer && atAddress < socketsPerAddress + perAddress;
  }

  count({ address, player }: Asker, change: 1 | -1): void {
    this.#open.add(address, change);
    this.#open.add(player, change);
  }

  /** Notes that a player was seen to have a seat, a place in line or a run. */
  notePlace(player: string): void {
    this.#placed.set(player, true);
  }
}
