import { t } from "@lingui/core/macro";
import type { VNode } from "preact";
import type { ConnectionState } from "../../connection.ts";
import { IconButton } from "../ui/button.tsx";
import { refusalText } from "./refusals.ts";
import type { Session } from "./session.ts";

/** Trouble with the connection or with the last request. It floats, so that nothing under a finger moves. */
export function Banners({ session }: { session: Session }): VNode {
  const waiting = troubleWith(session.state.value);
  return (
    <div class="banners" role="alert">
      {waiting && <p class="banner">{waiting}</p>}
      {session.problem.value && (
        <p class="banner">
          {session.problem.value}
          <IconButton icon="close" label={t`Dismiss`} onClick={() => session.dismiss()} />
        </p>
      )}
    </div>
  );
}

function troubleWith({ status, refusal, delayedBy, room }: ConnectionState): string | null {
  if (status !== "offline") return delayedBy && refusalText(delayedBy);
  if (refusal) return refusalText(refusal);
  if (room?.status !== "playing" || room.you === null) return t`Connection lost. Reconnecting…`;
  return room.turnSeconds
    ? t`Connection lost. Reconnecting… The clock keeps running, and a late move won't count.`
    : t`Connection lost. Reconnecting… Your moves are safe, so just wait.`;
}
