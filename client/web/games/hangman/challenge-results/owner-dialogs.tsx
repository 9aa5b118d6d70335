import { t } from "@lingui/core/macro";
import type { VNode } from "preact";
import type { ChallengeResults } from "../../../../../shared/games/hangman/series/challenges.ts";
import type { Reply } from "../../../../../shared/protocol/events.ts";
import type { ChallengeAccess } from "../../../../challenges.ts";
import { useRequester } from "../../../session/requests.tsx";
import type { ButtonKind } from "../../../ui/button.tsx";
import { Confirm, Dialog } from "../../../ui/dialog.tsx";
import { Problem } from "../../../ui/fields.tsx";

export interface OwnerProps {
  owned: ChallengeAccess;
  results: ChallengeResults;
  refresh(): void;
}

export type OwnerFormProps = OwnerProps & { onDone(): void };

interface OwnerDialogProps extends OwnerProps {
  title: string;
  kind?: ButtonKind;
  Content(props: OwnerFormProps): VNode;
}

/** A form that changes the challenge. When it is done, the dialog closes and the results are fetched again. */
export function OwnerDialog({ title, kind, Content, ...props }: OwnerDialogProps): VNode {
  const content = (close: () => void): VNode => {
    const onDone = (): void => {
      close();
      props.refresh();
    };
    return <Content {...props} onDone={onDone} />;
  };
  return <Dialog {...{ title, kind }}>{content}</Dialog>;
}

interface ConfirmRequestProps {
  title: string;
  detail: string;
  yes: string;
  request(): Promise<Reply<object>>;
  onDone(): unknown;
}

/** A button that asks before it sends a request. Its dialog stays open to show a refusal. */
export function ConfirmRequest({ request, onDone, ...words }: ConfirmRequestProps): VNode {
  const requester = useRequester();
  const send = async (): Promise<void> => {
    if (await requester.attempt(request())) onDone();
  };
  return (
    <Confirm {...words} kind="quiet" no={t`No, go back`} isBusy={requester.isBusy} onYes={send}>
      <Problem text={requester.problem.value} />
    </Confirm>
  );
}
