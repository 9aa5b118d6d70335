import { t } from "@lingui/core/macro";
import type { VNode } from "preact";
import "./challenge.css";

/** The code that carries a run to another device, in two halves, which are easier to copy. */
export function PickUpCode({ pickUp, forOwner }: { pickUp: string; forOwner?: boolean }): VNode {
  const [label, advice] = forOwner
    ? [t`Pick-up code`, t`Whoever has it can carry on as this player.`]
    : [t`Your pick-up code`, t`Write it down. With the same link, it finds your work on any device.`];
  return (
    <p class="note pick-up">
      {label} <b translate={false}>{`${pickUp.slice(0, 4)} ${pickUp.slice(4)}`}</b> <small>{advice}</small>
    </p>
  );
}
