import { t } from "@lingui/core/macro";
import type { VNode } from "preact";
import type { Refusal } from "../../../../../shared/protocol/refusal.ts";
import { isTemporary } from "../../../../retry.ts";
import { CodeForm } from "../../../room/start/code-form.tsx";
import { refusalText } from "../../../session/refusals.ts";
import { Problem } from "../../../ui/fields.tsx";
import { Masthead } from "../../../ui/masthead.tsx";
import { Notice } from "../../../ui/notice.tsx";
import { Link } from "../../../ui/router.tsx";

/** Whether the challenge was refused for good, so that what came of it before is no longer to be shown. */
export function isFinal(error: Refusal["error"] | undefined): boolean {
  return error !== undefined && !isTemporary(error);
}

/** Stands in for any page of a challenge that has not come, or cannot. */
export function NotOpen({ error }: { error?: Refusal["error"] | undefined }): VNode {
  if (!isFinal(error)) {
    return (
      <>
        <Masthead />
        <main class="stack">
          <h1 class="opening">{t`Opening the challenge…`}</h1>
          <Problem text={error && refusalText(error)} />
        </main>
      </>
    );
  }
  if (error?.code === "not_found") return <NoSuchChallenge />;
  return (
    <Notice title={t`These results are private`}>
      <p>{t`They open on the devices of whoever made the challenge, or with its private link. If you followed that link, some of it is missing or mistyped.`}</p>
      <Link class="button primary" to="/lists">{t`My lists`}</Link>
    </Notice>
  );
}

export function NoSuchChallenge(): VNode {
  return (
    <Notice title={t`No such challenge`}>
      <p>{t`The link may be mistyped or cut off, or the challenge may have been deleted. Check it with whoever sent it.`}</p>
      <CodeForm />
      <Link class="quiet" to="/">{t`Start a game of your own`}</Link>
    </Notice>
  );
}
