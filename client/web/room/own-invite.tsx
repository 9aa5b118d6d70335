import { t } from "@lingui/core/macro";
import { nanoid } from "nanoid";
import type { VNode } from "preact";
import type { RoomView } from "../../../shared/protocol/views.ts";
import { formatLink } from "../../links.ts";
import { Button } from "../ui/button.tsx";
import { navigate } from "../ui/router.ts";

/** For someone who has opened their own invite, as people do to try it out. */
export function OwnInvite({ room: { code, key } }: { room: RoomView }): VNode {
  const joinAsSecond = (): void => navigate(formatLink({ origin: "", code, key }), nanoid());
  return (
    <section class="card stack">
      <p>{t`This is your own invite, and you already have a seat here.`}</p>
      <Button onClick={joinAsSecond}>{t`Join as a second player in this tab`}</Button>
    </section>
  );
}
