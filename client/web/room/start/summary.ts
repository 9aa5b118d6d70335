import { plural, t } from "@lingui/core/macro";
import type { GameName, MatchOptions } from "../../../../shared/protocol/views.ts";
import { faceOf } from "../../games/registry.ts";

/** A match's options in a line. */
export function summaryOf(game: GameName, options: MatchOptions, isPublic = false): string {
  const seconds = options.turnSeconds;
  const clock = seconds && plural(seconds, { one: "# second a turn", other: "# seconds a turn" });
  return [faceOf(game).describe(options), clock, isPublic && t`Public room`].filter(Boolean).join(" · ");
}
