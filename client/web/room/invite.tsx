import { t } from "@lingui/core/macro";
import type { VNode } from "preact";
import type { RoomView } from "../../../shared/protocol/views.ts";
import { formatLink } from "../../links.ts";
import { linkOrigin } from "../session/server.ts";
import { Share } from "./share.tsx";
import "./invite.css";

export function Invite({ room: { code, key, locked } }: { room: RoomView }): VNode {
  return (
    <>
      <RoomCode code={code} />
      <Share label={t`Invite link`} url={formatLink({ origin: linkOrigin().origin, code, key })} />
      {locked && (
        <p class="note">
          {t`The room is locked. Only this link lets someone sit down. With the code alone, people can just watch.`}
        </p>
      )}
    </>
  );
}

export function RoomCode({ code }: { code: string }): VNode {
  const spelledOut = [...code].join(" ");
  return (
    <p class="room-code">
      <span class="spoken">{t`Room code: ${spelledOut}`}</span>
      {[...code].map((character, index) => (
        <b key={index} aria-hidden="true">
          {character}
        </b>
      ))}
    </p>
  );
}
