import { signal } from "@preact/signals";
import type { RoomView } from "../../../shared/protocol/views.ts";
import type { SealCheck, SealChecker } from "../../seal-checker.ts";
import { gameUi } from "./game-ui.ts";

/** Checks each of the bot's reveals. The code for that is fetched at the first seal, so an invite goes without. */
export class SealWatch {
  /** Whether the checks are being made. */
  readonly isOn = signal(false);
  /** Whether any reveal has failed to fit its seal. */
  readonly isBroken = signal(false);
  #checker: SealChecker | undefined;
  #loading: Promise<void> | undefined;

  /** Give it every view as it arrives. */
  observe(room: RoomView): void {
    if (room.view?.seal) this.#loading ??= this.#load();
    if (this.#checker) this.#judge(room);
    else void this.#loading?.then(() => this.#judge(room));
  }

  /** The check of the room's last round, if its seal was seen. */
  check({ game, view }: RoomView): SealCheck | undefined {
    return view?.last ? this.#checker?.check(view.last, gameUi(game)) : undefined;
  }

  async #load(): Promise<void> {
    const code = await import("../../seal-checker.ts").catch(() => undefined);
    this.#checker = code && new code.SealChecker();
    this.isOn.value = code !== undefined;
  }

  #judge(room: RoomView): void {
    this.#checker?.observe(room);
    if (this.check(room)?.isKept === false) this.isBroken.value = true;
  }
}
