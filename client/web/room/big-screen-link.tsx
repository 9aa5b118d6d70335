import { t } from "@lingui/core/macro";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { RoomView } from "../../../shared/protocol/views.ts";
import { formatLink } from "../../links.ts";
import { linkOrigin } from "../session/server.ts";
import { usePass } from "../session/use-pass.ts";
import { CopyButton } from "../ui/copy-button.tsx";
import { Switch } from "../ui/fields.tsx";

/** The ways to get the room onto a TV, a projector or a stream. */
export function BigScreenLink({ room: { code, locked } }: { room: RoomView }): VNode {
  const [hidesCode, setHidesCode] = useState(false);
  const screen = { code, screen: true, hidesCode };
  const pass = usePass(code);
  // This one is typed on a TV, so it has no pass.
  const link = formatLink({ ...screen, origin: linkOrigin().origin });
  return (
    <>
      <p>{t`It shows the game to the whole room, and how to join. It never shows a secret.`}</p>
      <a
        class="button primary"
        href={formatLink({ ...screen, origin: "", pass })}
        target="_blank"
        rel="noopener"
      >
        {t`Open it in a new tab`}
      </a>
      <label>
        <small>{t`Or open this address on the TV:`}</small>
        <input readOnly value={link} onFocus={(event) => event.currentTarget.select()} />
      </label>
      <CopyButton label={t`Copy link`} text={link} />
      <Switch
        label={t`Hide the code`}
        detail={t`For a stream, where not everyone is invited.`}
        on={hidesCode}
        onChange={setHidesCode}
      />
      {locked && (
        <p class="note">{t`The room is locked, so the code on the big screen gives nobody a seat.`}</p>
      )}
    </>
  );
}
