import { t } from "@lingui/core/macro";
import type { VNode } from "preact";
import { lazy } from "../ui/lazy.tsx";
import { Link } from "../ui/link.tsx";
import { Notice } from "../ui/notice.tsx";

const CodeForm = lazy(async () => (await import("../home/code-form.tsx")).CodeForm);

export function NotFound({ what }: { what: "room" | "page" }): VNode {
  return (
    <Notice title={what === "room" ? t`No such room` : t`No such page`}>
      <p>
        {what === "room"
          ? t`Check the code. A room also closes when everyone has left, or after a week with no play.`
          : t`Check the address for a slip.`}
      </p>
      <Link class="button primary" to="/">
        {t`Start a new game`}
      </Link>
      <CodeForm />
    </Notice>
  );
}
