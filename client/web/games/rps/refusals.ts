import { t } from "@lingui/core/macro";
import type { RpsReason } from "../../../../shared/games/rps/reasons.ts";

export function rpsRefusals(): Record<RpsReason, string> {
  return { thrown_already: t`You have already thrown in this round.` };
}
