import pLimit, { type LimitFunction } from "p-limit";
import type { PageLanguage } from "../../shared/languages.ts";
import type { NoticeMessage } from "../../shared/protocol/player.ts";
import type { Refusal } from "../../shared/protocol/refusal.ts";
import { refuse } from "../../shared/protocol/refusals.ts";
import type { Notice, Room } from "../../shared/room/room.ts";
import { DAY_MS, MINUTE_MS } from "../../shared/time.ts";
import type { Clock } from "../clock.ts";
import type { Log } from "../log.ts";
import type { Records } from "../store/records.ts";
import type { Players } from "./players.ts";
import type { Profile, Subscription } from "./records.ts";
import { loadKeys, type PushKeys, post, serviceOf } from "./web-push.ts";

/** For each push service, so that one which hangs holds up no other. */
const SENDING_AT_ONCE = 32;

/** Beyond this many unsent, a notice is dropped. */
const MOST_UNSENT = 50_000;

/** The wait before each new try, where the service names none. */
const RETRY_MS = [30_000, 5 * MINUTE_MS, 30 * MINUTE_MS];
const RETRY_AFTER_MS = { least: 1_000, most: DAY_MS };

/** One notice on its way to one device. */
interface Delivery {
  room: Room;
  notice: Notice;
  device: string;
  tries: number;
}

interface Needs {
  players: Players;
  records: Records;
  clock: Clock;
  log: Log;
  /** From `--push-origin`. */
  ownOrigin: string | undefined;
  messageOf(room: Room, notice: Notice, language: PageLanguage): NoticeMessage;
  /** Whether the player has still not come back to the room. */
  isUnread(code: string, notice: Notice): Promise<boolean>;
}

/** Keeps each device's subscription, and sends notices by Web Push. No move waits for anything here. */
export class Notices {
  readonly #needs: Needs;
  readonly #queues = new Map<string, LimitFunction>();
  /** The latest for each device and room. It replaces any that still waits. */
  readonly #unsent = new Map<string, Delivery>();
  readonly #underway = new Set<Promise<unknown>>();
  readonly #retries = new Set<() => void>();
  readonly #stopping = new AbortController();
  #keys: PushKeys | undefined;

  constructor(needs: Needs) {
    this.#needs = needs;
  }

  async keys(): Promise<PushKeys> {
    this.#keys ??= await loadKeys(this.#needs.records);
    return this.#keys;
  }

  /** Gives a device this subscription, in place of any that it had. */
  async subscribe(device: string, push: Subscription): Promise<Refusal | undefined> {
    if (!serviceOf(push.endpoint, this.#needs.ownOrigin)) return refuse("unknown_push_service");
    return this.#changeDevices(device, (each) => {
      const isSame = each.push?.endpoint === push.endpoint;
      if (each.id === device) return { ...push, notBefore: isSame ? each.push?.notBefore : undefined };
      return isSame ? undefined : each.push;
    });
  }

  async unsubscribe(device: string): Promise<undefined> {
    if (await this.#subscriptionOf(device))
      await this.#changeDevices(device, ({ id, push }) => (id === device ? undefined : push));
  }

  /** Called by the one node that saved the change, so each notice is sent at most once. */
  send(room: Room, notice: Notice): void {
    this.#inBackground(async () => {
      const { profile } = await this.#needs.players.holderOf(notice.player);
      for (const { id, push } of profile.devices) {
        if (!push || this.#unsent.size >= MOST_UNSENT) continue;
        const delivery = { room, notice, device: id, tries: 0 };
        this.#unsent.set(keyOf(delivery), delivery);
        this.#enqueue(delivery, push);
      }
    });
  }

  /** Resolves once all that can be sent now has been. */
  async drain(): Promise<void> {
    while (this.#underway.size > 0) await Promise.all(this.#underway);
  }

  stop(): void {
    this.#stopping.abort();
    this.#unsent.clear();
    for (const cancel of this.#retries) cancel();
  }

  #enqueue(delivery: Delivery, { endpoint }: Subscription): void {
    const service = serviceOf(endpoint, this.#needs.ownOrigin) ?? "";
    const queue = this.#queues.get(service) ?? pLimit(SENDING_AT_ONCE);
    this.#queues.set(service, queue);
    this.#inBackground(() => queue(() => this.#attempt(delivery)));
  }

  async #attempt(delivery: Delivery): Promise<void> {
    const [{ clock }, key] = [this.#needs, keyOf(delivery)];
    if (this.#unsent.get(key) !== delivery) return;
    let later: Subscription | undefined;
    try {
      later = await this.#deliver(delivery);
    } finally {
      if (!later && this.#unsent.get(key) === delivery) this.#unsent.delete(key);
    }
    const push = later;
    if (!push || this.#stopping.signal.aborted) return;
    const cancel = clock.after((push.notBefore ?? 0) - clock.now(), () => {
      this.#retries.delete(cancel);
      this.#enqueue(delivery, push);
    });
    this.#retries.add(cancel);
  }

  /** Resolves with the subscription if the notice has to wait for its `notBefore`. */
  async #deliver(delivery: Delivery): Promise<Subscription | undefined> {
    const { clock, log, ownOrigin, messageOf, isUnread } = this.#needs;
    const { room, notice, device } = delivery;
    // While it waited, the device may have been forgotten, or its player may have come back.
    const player = await this.#needs.players.holderOf(notice.player);
    const push = player.profile.devices.find(({ id }) => id === device)?.push;
    if (!push || !serviceOf(push.endpoint, ownOrigin)) return undefined;
    if (clock.now() < (push.notBefore ?? 0)) {
      delivery.tries ||= 1;
      return push;
    }
    if (delivery.tries > 0 && !(await isUnread(room.code, notice))) return undefined;

    const message = { text: JSON.stringify(messageOf(room, notice, push.language)), topic: room.code };
    const moment = { now: clock.now(), signal: this.#stopping.signal };
    const response = await post(push, message, await this.keys(), moment);
    if (response?.ok) return undefined;
    const status = response?.status ?? 0;
    const isGone = status === 404 || status === 410;
    if (!isGone)
      log.warn({ status, service: new URL(push.endpoint).host }, "A push service did not take a notice");
    // With no answer it may have been delivered, so it is not sent again.
    if (!response || !(isGone || status === 429 || status >= 500)) return undefined;
    const usualMs = RETRY_MS[delivery.tries++];
    const next = isGone
      ? undefined
      : { ...push, notBefore: clock.now() + (retryAfterMs(response, clock) ?? usualMs ?? 0) };
    await this.#changeDevices(device, (each) => (each.push?.endpoint === push.endpoint ? next : each.push));
    return usualMs === undefined ? undefined : next;
  }

  async #subscriptionOf(device: string): Promise<Subscription | undefined> {
    const { profile } = await this.#needs.players.find(device);
    return profile.devices.find(({ id }) => id === device)?.push;
  }

  #changeDevices(
    device: string,
    pushFor: (each: Profile["devices"][number]) => Subscription | undefined,
  ): Promise<Refusal | undefined> {
    return this.#needs.players.update(device, ({ profile }) => ({
      profile: { ...profile, devices: profile.devices.map((each) => ({ ...each, push: pushFor(each) })) },
    }));
  }

  #inBackground(job: () => Promise<void>): void {
    const running: Promise<unknown> = job()
      .catch((err: unknown) => this.#needs.log.warn({ err }, "A notice could not be sent"))
      .finally(() => this.#underway.delete(running));
    this.#underway.add(running);
  }
}

function keyOf({ device, room }: Delivery): string {
  return `${device} ${room.code}`;
}

/** The header gives seconds or a date. */
function retryAfterMs({ headers }: Response, clock: Clock): number | undefined {
  const given = headers.get("retry-after") ?? "";
  const ms = /^\d+$/.test(given) ? Number(given) * 1_000 : Date.parse(given) - clock.now();
  return Number.isNaN(ms) ? undefined : Math.min(Math.max(ms, RETRY_AFTER_MS.least), RETRY_AFTER_MS.most);
}
