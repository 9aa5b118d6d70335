import { t } from "@lingui/core/macro";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import type { Reason } from "../../../shared/protocol/refusals.ts";
import { challenges } from "../games/hangman/challenge/my-challenges.ts";
import { CodeForm } from "../room/start/code-form.tsx";
import { useFetched } from "../session/requests.tsx";
import { Notice } from "../ui/notice.tsx";
import { Link, navigate } from "../ui/router.tsx";

interface Props {
  what: "room" | "page";
  /** A code that no room has. */
  code?: string | undefined;
  /** Why the server would not open the room. */
  reason?: Reason | undefined;
}

export function NotFoundPage({ what, code, reason }: Props): VNode {
  if (reason === "room_damaged") {
    return (
      <Notice title={t`This room won't open`}>
        <p>{t`That room is damaged and cannot be opened. Start a new one.`}</p>
        <Link class="button primary" to="/">{t`Start a new game`}</Link>
      </Notice>
    );
  }
  return code ? <MaybeChallenge code={code} /> : <NoSuch what={what} />;
}

/** Rooms and challenges share their codes. */
function MaybeChallenge({ code }: { code: string }): VNode | null {
  const { answer, error } = useFetched(() => challenges.get(code));
  useEffect(() => answer && navigate(`/c/${code}`, undefined, { replace: true }), [answer]);
  return error ? <NoSuch what="room" /> : null;
}

function NoSuch({ what }: Props): VNode {
  return (
    <Notice title={what === "room" ? t`No such room` : t`No such page`}>
      <p>
        {what === "room"
          ? t`Check the code. A room also closes when everyone has left, or after a long time with no play.`
          : t`Check the address for a slip.`}
      </p>
      <Link class="button primary" to="/">
        {t`Start a new game`}
      </Link>
      <CodeForm />
    </Notice>
  );
}
