import { t } from "@lingui/core/macro";
import type { VNode } from "preact";
import type { Reply } from "../../../../../shared/protocol/events.ts";
import { useRequester } from "../../../session/requests.tsx";
import { Confirm } from "../../../ui/dialog.tsx";
import { Problem } from "../../../ui/fields.tsx";

interface Props {
  label: string;
  detail: string;
  remove(): Promise<Reply<object>>;
  onDone?(): void;
}

/** A button that deletes something from the server, once it has asked. */
export function Deletion({ label, detail, remove, onDone }: Props): VNode {
  const requester = useRequester();
  const confirm = async (): Promise<void> => {
    if (await requester.attempt(remove())) onDone?.();
  };
  return (
    <Confirm
      title={label}
      kind="quiet"
      detail={detail}
      no={t`No, go back`}
      yes={t`Yes, delete`}
      isBusy={requester.isBusy}
      onYes={confirm}
    >
      <Problem text={requester.problem.value} />
    </Confirm>
  );
}
