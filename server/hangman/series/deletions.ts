import { Alarm } from "../../clock.ts";
import type { Resources } from "../../rooms/resources.ts";
import type { Rooms } from "../../rooms/rooms.ts";
import type { Challenges } from "./challenges.ts";
import { eachInTurns } from "./turns.ts";

const SWEEP_MS = 60_000;

/**
 * Deletes challenges and players, and closes the rooms that hold their names. The write that begins a deletion
 * also leaves a note of it. Every node goes through the notes at its start and once a minute, so a kill stops nothing.
 */
export class Deletions {
  readonly #challenges: Challenges;
  readonly #rooms: Rooms;
  readonly #resources: Pick<Resources, "clock" | "log">;
  readonly #alarm: Alarm;
  #isStopped = false;

  constructor(challenges: Challenges, rooms: Rooms, resources: Pick<Resources, "clock" | "log">) {
    this.#challenges = challenges;
    this.#rooms = rooms;
    this.#resources = resources;
    this.#alarm = new Alarm(resources.clock, () => this.start());
  }

  async deleteChallenge(code: string): Promise<void> {
    await this.#challenges.beginDeletion(code);
    await this.#finishChallenge(code);
  }

  async deletePlayer(code: string, id: string): Promise<void> {
    if (await this.#challenges.deleteRun(code, id)) await this.#rooms.revise(id);
  }

  start(): void {
    this.#sweep()
      .catch((err: unknown) => {
        if (!this.#isStopped) this.#resources.log.warn({ err }, "A deletion could not be finished yet");
      })
      .finally(() => this.#isStopped || this.#alarm.set(SWEEP_MS));
  }

  stop(): void {
    this.#isStopped = true;
    this.#alarm.clear();
  }

  async #finishChallenge(code: string): Promise<void> {
    await eachInTurns(await this.#challenges.idsOfRuns(code), (id) => this.deletePlayer(code, id));
    await this.#challenges.dropNote("challenges", code);
  }

  async #sweep(): Promise<void> {
    for (const [code] of await this.#challenges.notes("challenges")) await this.#finishChallenge(code);
    await eachInTurns(await this.#challenges.notes("runs"), async ([id, deletedAt]) => {
      // A room that was being opened on another node may be saved after its run has gone, so the note stays a while.
      const isOld = this.#resources.clock.now() - deletedAt >= SWEEP_MS;
      try {
        await this.#rooms.revise(id);
      } catch (err) {
        // One room that cannot be read must not hold up the rest.
        return this.#resources.log.warn({ err }, "A deleted player's room could not be closed yet");
      }
      if (isOld) await this.#challenges.dropNote("runs", id);
    });
  }
}
