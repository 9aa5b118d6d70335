// Who this tab is. The server knows a browser by its cookie, and keeps all else: see me.ts.
import { t } from "@lingui/core/macro";
import { effect, signal } from "@preact/signals";
import type { VNode } from "preact";
import type { Credentials } from "../../../shared/protocol/player.ts";
import { MAX_NAME_LENGTH } from "../../../shared/text.ts";
import { fetchAnswer } from "../../http.ts";
import { isRecord } from "../../shapes.ts";
import { TextField } from "../ui/fields.tsx";
import { address, browserToken, pinned, type Tab } from "../ui/router.tsx";
import { store } from "../ui/storage.ts";

/** The browser's player, unless the tab is someone else. */
export function credentialsOf({ as, token }: Tab = {}): Credentials {
  return token ? { token } : { token: browserToken, browser: true, as };
}

/** A write under this key makes the browser's other tabs fetch the player's things again. */
export const CHANGED = "changed";

export function tellOtherTabs(): void {
  store(CHANGED, Math.random());
}

/** It comes inside the page, so that an invite needs no request for it. */
let savedName = document.querySelector<HTMLMetaElement>('meta[name="player-name"]')?.content ?? "";

/** The name as it is being typed. */
export const playerName = signal("");

// A guest starts with no name, and theirs does not outlast their page.
effect(() => {
  playerName.value = address.value && pinned().as ? "" : savedName;
});

/** Takes the name that the server has, unless another is being typed. */
export function learnName(name = ""): void {
  if (playerName.peek() === savedName && !pinned().as) playerName.value = name;
  savedName = name;
}

/** Saves the name if it has changed, and returns the one to send. With none, the server gives one. */
export function chosenName(): string | undefined {
  const name = playerName.peek().trim();
  if (name !== savedName && !pinned().as) {
    savedName = name;
    void fetchAnswer("/api/me", isRecord, {
      method: "PATCH",
      device: credentialsOf(),
      json: { name },
      keepalive: true,
    });
  }
  return name || undefined;
}

export function NameField({ label = t`Your name (optional)` }: { label?: string | undefined }): VNode {
  return <TextField label={label} text={playerName} maxLength={MAX_NAME_LENGTH} onChange={chosenName} />;
}
