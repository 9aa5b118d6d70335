import { t } from "@lingui/core/macro";
import type { VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { encode } from "uqr";
import type { RoomView } from "../../../shared/protocol/views.ts";
import { fetchAnswer } from "../../http.ts";
import { formatLink } from "../../links.ts";
import { isGroup } from "../../roles.ts";
import { isString, objectOf } from "../../shapes.ts";
import { credentialsOf } from "../session/player.tsx";
import { linkOrigin, shareLink } from "../session/server.ts";
import { CopyButton } from "../ui/copy-button.tsx";
import { Switch } from "../ui/fields.tsx";
import { sentence } from "../ui/language.ts";
import { pinned } from "../ui/router.tsx";
import "./invite.css";

export function Invite({ room }: { room: RoomView }): VNode {
  const { code, key, locked } = room;
  const pass = usePass(isGroup(room) ? code : undefined);
  return (
    <>
      <RoomCode code={code} />
      <Share label={t`Invite link`} url={shareLink({ code, key, pass })} />
      {locked && (
        <p class="note">
          {t`The room is locked. Only this link lets someone sit down. With the code alone, people can just watch.`}
        </p>
      )}
    </>
  );
}

/**
 * The pass for a link that a whole class will open, so that one pupil's wrong codes cannot shut the rest out.
 * Until it comes, the link works as the code does.
 */
export function usePass(code: string | undefined): string | undefined {
  const [known, setKnown] = useState<{ code: string; pass: string }>();
  useEffect(() => {
    if (!code) return;
    const tab = pinned();
    const request = { device: credentialsOf(tab), key: tab.key };
    void fetchAnswer(`/api/passes/${code}`, objectOf({ pass: isString }), request).then(
      (reply) => reply.ok && setKnown({ code, pass: reply.pass }),
    );
  }, [code]);
  return known?.code === code ? known?.pass : undefined;
}

export function RoomCode({ code }: { code: string }): VNode {
  const spelledOut = [...code].join(" ");
  return (
    <p class="room-code" translate={false}>
      <span class="spoken">{t`Room code: ${spelledOut}`}</span>
      {[...code].map((character, index) => (
        <b key={index} aria-hidden="true">
          {character}
        </b>
      ))}
    </p>
  );
}

export function QrCode({ url, label }: { url: string; label: string }): VNode {
  const { size, data } = useMemo(() => encode(url, { border: 3 }), [url]);
  const squares = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")));
  return (
    <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={t`${label} as a QR code`}>
      <path d={squares.join("")} />
    </svg>
  );
}

function selectAll({ currentTarget }: { currentTarget: HTMLInputElement }): void {
  currentTarget.select();
}

/** One link in every form that helps to pass it on. */
export function Share({ url, label }: { url: string; label: string }): VNode {
  const { isLocal } = linkOrigin();
  return (
    <div class="share">
      {!isLocal && <QrCode url={url} label={label} />}
      <div class="stack">
        <input readOnly aria-label={label} value={url} onFocus={selectAll} />
        <div class="row">
          <CopyButton
            kind="button primary"
            label={t`Copy link`}
            text={url}
            share={isLocal ? undefined : { url }}
          />
        </div>
      </div>
      {isLocal && <WaysToShare />}
    </div>
  );
}

export function WaysToShare(): VNode {
  const flags = { network: <code>--host 0.0.0.0</code>, tunnel: <code>--tunnel</code> };
  return (
    <p class="note">
      <b>{t`This link works on this computer only.`}</b>{" "}
      {sentence(
        flags,
        ({ network, tunnel }) =>
          t`Start Parlour with ${network} to share it on your Wi-Fi, or with ${tunnel} to share it with anyone.`,
      )}
    </p>
  );
}

/** The ways to get the room onto a TV, a projector or a stream. */
export function BigScreenLink({ room: { code, locked } }: { room: RoomView }): VNode {
  const [hidesCode, setHidesCode] = useState(false);
  const screen = { code, screen: true, hidesCode };
  const pass = usePass(code);
  // This one is typed on a TV, so it has no pass.
  const link = shareLink(screen);
  return (
    <>
      <p>{t`It shows the game to the whole room, and how to join. It never shows a secret.`}</p>
      <a class="button primary" href={formatLink({ ...screen, pass })} target="_blank" rel="noopener">
        {t`Open it in a new tab`}
      </a>
      <label>
        <small>{t`Or open this address on the TV:`}</small>
        <input readOnly value={link} onFocus={selectAll} />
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
