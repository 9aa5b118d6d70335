import { t } from "@lingui/core/macro";
import type { MatchRoom } from "../../../../../shared/protocol/views.ts";
import type { Solo } from "../../../session/game-ui.ts";
import { lazy } from "../../../ui/lazy.tsx";

const Afterwards = lazy(async () => (await import("./in-room.tsx")).DailyAfterwards);

/** What sets the daily word's frame apart from that of any other solo game. */
export function dailyFrame({ view }: MatchRoom<"hangman">): Partial<Solo> {
  return {
    title: t`The daily word`,
    tally: "",
    detail: view.last?.solved ? t`Well done.` : t`There's a new word every day.`,
    Afterwards,
  };
}
