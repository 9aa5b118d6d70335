import pLimit, { type LimitFunction } from "p-limit";
import type { NoticeMessage } from "../../shared/protocol/player.ts";
import type { Refusal } from "../../shared/protocol/refusal.ts";
import { refuse } from "../../shared/protocol/refusals.ts";
import { type Games, gameOf } from "../../shared/room/game.ts";
import { type Notice, type Room, seatOf } from "../../shared/room/room.ts";
import { otherSeat } from "../../shared/seat.ts";
import { DAY_MS, MINUTE_MS } from "../../shared/time.ts";
import type { Clock } from "../clock.ts";
import type { Log } from "../log.ts";
import type { Records } from "../store/records.ts";
import { nameOf, type Wording, wordingIn } from "../wording.ts";
import type { Player, Players } from "./players.ts";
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
  games: Games;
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
  readonly #warn = (err: unknown): undefined =>
    void this.#needs.log.warn({ err }, "A notice could not be sent");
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
    if (subscriptionOf(await this.#needs.players.find(device), device))
      await this.#changeDevices(device, ({ id, push }) => (id === device ? undefined : push));
  }

  /** Called by the one node that saved the change, so each notice is sent at most once. */
  send(room: Room, notice: Notice): void {
    this.#inBackground(async () => {
      const { profile } = await this.#needs.players.holderOf(notice.player);
      for (const { id, push } of profile.devices) {
        if (!push || this.#unsent.size >= MOST_UNSENT || this.#stopping.signal.aborted) continue;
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
    const isLatest = (): boolean => this.#unsent.get(keyOf(delivery)) === delivery;
    if (!isLatest()) return;
    const delayed = await this.#deliver(delivery).catch(this.#warn);
    if (!isLatest()) return;
    if (!delayed) return void this.#unsent.delete(keyOf(delivery));
    const { clock } = this.#needs;
    const cancel = clock.after((delayed.notBefore ?? 0) - clock.now(), () => {
      this.#retries.delete(cancel);
      this.#enqueue(delivery, delayed);
    });
    this.#retries.add(cancel);
  }

  /** Resolves with the subscription if the notice has to wait for its `notBefore`. */
  async #deliver(delivery: Delivery): Promise<Subscription | undefined> {
    const { clock, log, ownOrigin, games, isUnread } = this.#needs;
    const { room, notice, device } = delivery;
    // While it waited, the device may have been forgotten, or its player may have come back.
    const push = subscriptionOf(await this.#needs.players.holderOf(notice.player), device);
    if (!push || !serviceOf(push.endpoint, ownOrigin)) return undefined;
    if (clock.now() < (push.notBefore ?? 0)) {
      // Being held back counts as a try, so that it is checked for being unread before it goes.
      delivery.tries ||= 1;
      return push;
    }
    if (delivery.tries > 0 && !(await isUnread(room.code, notice))) return undefined;

    const text = JSON.stringify(messageOf(room, notice, games, wordingIn(push.language)));
    const message = { text, topic: room.code, sentAt: clock.now() };
    const response = await post(push, message, await this.keys(), this.#stopping.signal);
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
      .catch(this.#warn)
      .finally(() => this.#underway.delete(running));
    this.#underway.add(running);
  }
}

function subscriptionOf({ profile }: Player, device: string): Subscription | undefined {
  return profile.devices.find(({ id }) => id === device)?.push;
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

/** It names the friend and the game, and nothing that was played. */
function messageOf(room: Room, { player, kind }: Notice, games: Games, wording: Wording): NoticeMessage {
  const { say, language } = wording;
  const friend = room.seats[otherSeat(seatOf(room, player) ?? 0)] ?? room.leaver?.occupant;
  const name = friend ? nameOf(friend, wording) : say("Someone");
  const titles = {
    joined: say(/*i18n*/ "{name} has joined your game", { name }),
    move: say(/*i18n*/ "It's your move against {name}", { name }),
    ended: say(/*i18n*/ "Your match with {name} has ended", { name }),
    rematch: say(/*i18n*/ "{name} wants to play again", { name }),
  };
  const { title } = gameOf(kind === "rematch" ? (room.proposal ?? room) : room, games);
  return { title: titles[kind], body: say(title), lang: language, url: `/r/${room.code}` };
}
