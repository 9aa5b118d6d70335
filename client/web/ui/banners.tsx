import { t } from "@lingui/core/macro";
import type { VNode } from "preact";
import type { Session } from "../app/session.ts";
import { IconButton } from "./button.tsx";
import "./banners.css";

/** Trouble with the connection or with the last request. It floats, so that nothing under a finger moves. */
export function Banners({ session }: { session: Session }): VNode {
  const { status, delay } = session.state.value;
  const waiting =
    status === "offline" ? "Connection lost. Reconnecting… Your moves are safe, so just wait." : delay;
  const dismiss = (): void => {
    session.problem.value = null;
  };
  return (
    <div class="banners" role="alert">
      {waiting && <p class="banner">{waiting}</p>}
      {session.problem.value && (
        <p class="banner">
          {session.problem.value}
          <IconButton icon="close" label={t`Dismiss`} onClick={dismiss} />
        </p>
      )}
    </div>
  );
}
