import { t } from "@lingui/core/macro";
import type { ComponentChildren, VNode } from "preact";
import type { RoomView } from "../../../../shared/protocol/views.ts";
import { hasCrowd, isGroup } from "../../../roles.ts";
import { faceOf } from "../../games/registry.ts";
import { groupRules } from "../../group/group.ts";
import { nameFor } from "../../session/wording.ts";
import "./welcome.css";

/** What the big screen shows while people arrive. */
export function Welcome({ room, children }: { room: RoomView; children: ComponentChildren }): VNode {
  const { title, Poster } = faceOf(room.game);
  const host = room.seats[room.host];
  const name = host && nameFor(host);
  return (
    <div class="screen-welcome">
      <div class="baize">
        <h1>{title}</h1>
        <div class="art" aria-hidden="true">
          <Poster options={room.options} />
        </div>
        <p>
          {name && <b>{hasCrowd(room) ? t`Everyone against ${name}!` : t`Who will take on ${name}?`}</b>}{" "}
          {isGroup(room) && groupRules(room)}
        </p>
      </div>
      {children}
    </div>
  );
}
