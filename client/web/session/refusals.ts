import { t } from "@lingui/core/macro";
import { signal } from "@preact/signals";
import type { Refusal } from "../../../shared/protocol/refusal.ts";

const loaded = signal<typeof import("./refusal-texts.ts") | undefined>(undefined);

/** Fetched as the page starts but not waited for, so that the words are there once the network is not. */
export const refusalsLoaded: Promise<void> = import("./refusal-texts.ts").then(
  (texts) => {
    loaded.value = texts;
  },
  () => {},
);

/** A refusal in the page's language. A newer server may give a reason that this page has no words for. */
export function refusalText({ reason, params }: Refusal["error"]): string {
  return loaded.value?.refusalTexts(params)[reason] ?? t`That didn't work just now. Try again.`;
}
