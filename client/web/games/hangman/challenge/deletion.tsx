import { t } from "@lingui/core/macro";
import type { VNode } from "preact";
import type { OwnedChallenge } from "../../../../../shared/protocol/challenges.ts";
import type { Reply } from "../../../../../shared/protocol/events.ts";
import { Button, IconButton } from "../../../ui/button.tsx";
import { Dialog } from "../../../ui/dialog.tsx";
import { Problem } from "../../../ui/problem.tsx";
import { myChallenges } from "./my-challenges.ts";
import { challenges, useErrand } from "./requests.ts";

interface Props {
  label: string;
  detail: string;
  isIcon?: boolean;
  remove(): Promise<Reply<object>>;
  onDone?(): void;
}

/** A button that deletes something from the server, once it has asked. */
export function Deletion({ label, detail, isIcon, remove, onDone = () => {} }: Props): VNode {
  const errand = useErrand();
  const opener = (open: () => void): VNode =>
    isIcon ? (
      <IconButton icon="close" label={label} onClick={open} />
    ) : (
      <Button kind="quiet" onClick={open}>
        {label}
      </Button>
    );
  return (
    <Dialog title={label} opener={opener}>
      {(close) => (
        <>
          <p>{detail}</p>
          <Problem text={errand.problem} />
          <div class="row">
            <Button kind="button primary" onClick={close}>{t`No, go back`}</Button>
            <Button
              resting={errand.isBusy}
              onClick={() => errand.run(remove, onDone)}
            >{t`Yes, delete`}</Button>
          </div>
        </>
      )}
    </Dialog>
  );
}

/** One that is gone already counts as deleted. */
export async function deleteChallenge(owned: OwnedChallenge): Promise<Reply<object>> {
  const reply = await challenges.delete(owned);
  if (!reply.ok && reply.error.code !== "not_found") return reply;
  myChallenges.remove(owned.code);
  return { ok: true };
}
