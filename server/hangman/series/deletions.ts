import { MINUTE_MS } from "../../../shared/time.ts";
import { Alarm } from "../../clock.ts";
import { forEachPaced } from "../../pacing.ts";
import type { Resources } from "../../rooms/resources.ts";
import type { Rooms } from "../../rooms/rooms.ts";
import { type Challenges, DELETING } from "./challenges.ts";

/**
 * Deletes challenges and runs, and closes the rooms that hold their names. The write that begins a deletion
 * also leaves a note of it. Every node goes through the notes at its start and once a minute, so a kill stops nothing.
 */
export class Deletions {
  readonly #challenges: Challenges;
  readonly #rooms: Rooms;
  readonly #resources: Resources;
  readonly #alarm: Alarm;
  #isStopped = false;

  constructor(challenges: Challenges, rooms: Rooms, resources: Resources) {
    this.#challenges = challenges;
    this.#rooms = rooms;
    this.#resources = resources;
    this.#alarm = new Alarm(resources.clock, () => this.start());
  }

  async deleteChallenge(code: string): Promise<void> {
    await this.#challenges.beginDeletion(code);
    await this.#finishChallenge(code);
  }

  async deleteRun(code: string, id: string): Promise<void> {
    if (await this.#challenges.deleteRun(code, id)) await this.#rooms.revise(id);
  }

  start(): void {
    this.#sweep()
      .catch((err: unknown) => {
        if (!this.#isStopped) this.#resources.log.warn({ err }, "A deletion could not be finished yet");
      })
      .finally(() => this.#isStopped || this.#alarm.set(MINUTE_MS));
  }

  stop(): void {
    this.#isStopped = true;
    this.#alarm.clear();
  }

  async #finishChallenge(code: string): Promise<void> {
    await forEachPaced(await this.#challenges.idsOfRuns(code), (id) => this.deleteRun(code, id));
    await this.#dropNote(DELETING.challenges, code);
  }

  async #sweep(): Promise<void> {
    const { store, clock, log } = this.#resources;
    for (const code of await store.records.keys(DELETING.challenges)) await this.#finishChallenge(code);
    await forEachPaced([...(await store.records.list(DELETING.runs))], async ([id, deletedAt]) => {
      // A room that was being opened on another node may be saved after its run has gone, so the note stays a while.
      const isOld = clock.now() - Number(deletedAt) >= MINUTE_MS;
      try {
        await this.#rooms.revise(id);
      } catch (err) {
        // One room that cannot be read must not hold up the rest.
        return log.warn({ err }, "A deleted player's room could not be closed yet");
      }
      if (isOld) await this.#dropNote(DELETING.runs, id);
    });
  }

  async #dropNote(collection: string, key: string): Promise<void> {
    await this.#resources.store.records.write([{ collection, key, text: null }]);
  }
}
