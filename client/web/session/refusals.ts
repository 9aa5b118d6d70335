import { t } from "@lingui/core/macro";
import { signal } from "@preact/signals";
import type { Refusal } from "../../../shared/protocol/refusal.ts";
import type { Reason } from "../../../shared/protocol/refusals.ts";
import type { Outage } from "./refusal-texts.ts";

/** The texts for an outage. They are in the first script, since during one no other can be fetched. */
function outageText(reason: Reason): string | undefined {
  const texts: Partial<Record<Reason, string>> = {
    unreachable: t`Parlour can't be reached just now. Check that you are online.`,
    closed: t`Parlour can't be reached just now. Check that you are online.`,
    server_fault: t`Parlour couldn't do that just now. Try again.`,
    room_changed: t`Parlour couldn't do that just now. Try again.`,
    too_fast: t`That was a lot at once. Wait a few seconds.`,
    too_many_connections: t`There are too many connections from your network. Try again soon.`,
    foreign_page: t`Parlour doesn't take connections from this address. Ask whoever runs it for the right one.`,
  } satisfies Record<Outage, string>;
  return texts[reason];
}

/** The other texts are fetched once play begins, or at the first refusal, so that an invite goes without them. Null if that failed. */
const loaded = signal<typeof import("./refusal-texts.ts") | null | undefined>(undefined);

export async function loadRefusalTexts(): Promise<void> {
  // A browser remembers a failed import until a reload.
  if (navigator.onLine) loaded.value = await import("./refusal-texts.ts").catch(() => null);
}

/**
 * For drawing: a refusal in the page's language, or a stand-in until that has come. A newer server may give a reason
 * that this page has no words for.
 */
export function refusalText({ reason, params }: Pick<Refusal["error"], "reason" | "params">): string {
  const outage = outageText(reason);
  if (outage) return outage;
  if (loaded.value === undefined && navigator.onLine) {
    void loadRefusalTexts();
    return t`One moment…`;
  }
  const texts: Partial<Record<Reason, string>> = loaded.value?.refusalTexts(params) ?? {};
  return texts[reason] ?? t`That didn't work just now. Try again.`;
}

/** Waits for the text, for a caller that stores it and so would keep the stand-in. */
export async function explain(error: Pick<Refusal["error"], "reason" | "params">): Promise<string> {
  if (!outageText(error.reason)) await loadRefusalTexts();
  return refusalText(error);
}
