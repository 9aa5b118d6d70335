import type { VNode } from "preact";
import { CodeForm } from "../home/code-form.tsx";
import { Link } from "../ui/link.tsx";
import { Notice } from "../ui/notice.tsx";

export function NotFound({ what }: { what: "room" | "page" }): VNode {
  return (
    <Notice title={`No such ${what}`}>
      <p>
        {what === "room"
          ? "The code may be mistyped, or the room has closed: everyone left, or it stood idle for a week."
          : "The address may be mistyped."}
      </p>
      <Link class="button primary" to="/">
        Start a new game
      </Link>
      <CodeForm />
    </Notice>
  );
}
