import { t } from "@lingui/core/macro";
import type { VNode } from "preact";
import { Button } from "../ui/button.tsx";
import { navigate } from "../ui/router.tsx";
import { changeMe, me, player } from "./me.ts";

const OFFER = "second-way-in";

/** Asks someone who has lists or results to lose to keep a second way to them. Either answer ends it, on every device. */
export function SecondWayIn(): VNode | null {
  const things = me.value;
  if (!things || things.hasSpare || things.devices.length > 1 || things.told.includes(OFFER)) return null;
  const dismiss = async (): Promise<void> => {
    if ((await player.update({ told: OFFER })).ok) changeMe(({ told }) => ({ told: [...told, OFFER] }));
  };
  return (
    <div class="note">
      <p>{t`Only this browser can open your lists and results. Add a second device or save a spare key, in case you lose it.`}</p>
      <div class="row">
        <Button
          kind="quiet"
          onClick={() => dismiss().then(() => navigate("/devices"))}
        >{t`Keep a second way in`}</Button>
        <Button kind="quiet" onClick={dismiss}>{t`No, thanks`}</Button>
      </div>
    </div>
  );
}
