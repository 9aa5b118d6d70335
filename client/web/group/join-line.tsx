import { t } from "@lingui/core/macro";
import type { VNode } from "preact";
import { formatLink } from "../../links.ts";
import { NameField } from "../ui/fields.tsx";
import { Form } from "../ui/form.tsx";
import { pinToken } from "../ui/router.ts";
import { chosenName } from "../ui/storage.ts";
import type { GroupProps } from "./group.ts";
import { isLineFull } from "./places.ts";

/** A visitor's way into the line, or the reason that they have none. */
export function JoinLine({ room, session, link }: GroupProps): VNode {
  const { connection } = session;
  const { code, key } = link;
  const isJoining = session.isSending("room:queue");
  const join = (): void => {
    if (isJoining) return;
    // Pinned first, so that a reload finds the place even if the reply is lost.
    pinToken(connection.token, formatLink({ origin: "", code, key }));
    void session.attempt(connection.queue(code, { name: chosenName(), key }));
  };
  if (room.removed)
    return <p class="note">{t`The host has removed you from the game. You can still watch.`}</p>;
  if (room.locked && !key)
    return <p class="note">{t`This room is locked. To play, ask the host for the invite link.`}</p>;
  if (isLineFull(room))
    return <p class="note">{t`The line is full. You can watch, and join when someone leaves.`}</p>;
  return (
    <Form class="stack" onSubmit={join}>
      <NameField label={t`Your name`} />
      <button type="submit" class="button primary">
        {isJoining ? t`Joining…` : room.seats.includes(null) ? t`Join the game` : t`Join the line`}
      </button>
    </Form>
  );
}
