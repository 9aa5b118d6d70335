import { t } from "@lingui/core/macro";
import type { ComponentChildren, VNode } from "preact";
import { isHost } from "../../roles.ts";
import { faceOf } from "../games/registry.ts";
import { Invite } from "../room/invite.tsx";
import { OwnInvite } from "../room/own-invite.tsx";
import { ModePicture } from "../room/start/mode-picture.tsx";
import { useTitle } from "../ui/hooks.ts";
import { type GroupProps, groupRules } from "./group.ts";
import "./lobby.css";

/** The room before play begins: the invite, and what will happen. */
export function Lobby({
  room,
  link,
  isBorrowed,
  children,
}: GroupProps & { children: ComponentChildren }): VNode {
  const title = isHost(room) ? t`Invite everyone` : t`Waiting for players`;
  useTitle(title);
  return (
    <main class="waiting lobby">
      <section class="card">
        <div class="baize poster">
          <ModePicture mode={room.line ? "line" : "crowd"} />
        </div>
        <div class="stack">
          <h1>{title}</h1>
          <Invite room={{ ...room, key: room.key ?? link.key }} />
        </div>
      </section>
      <div class="stack">
        <section class="card stack">
          <h2>{faceOf(room.game).title}</h2>
          <p>{groupRules(room)}</p>
          {children}
        </section>
        {isHost(room) && (
          <p class="note">{t`Is there a TV or a projector? The big screen shows everyone the code and the game.`}</p>
        )}
        {isBorrowed && room.you !== null && <OwnInvite room={room} />}
      </div>
    </main>
  );
}
