import { plural, t } from "@lingui/core/macro";
import type { VNode } from "preact";
import type { RoomProps } from "../session/game-ui.ts";
import { Dialog } from "../ui/dialog.tsx";
import { Icon } from "../ui/icon.tsx";
import { lazy } from "../ui/lazy.tsx";
import { Masthead } from "../ui/masthead.tsx";

const Menu = lazy(async () => (await import("./menu.tsx")).Menu);

export function RoomMasthead({ room, session }: RoomProps): VNode {
  const { code, spectators } = room;
  const watching = plural(spectators, { one: "# watching", other: "# watching" });
  return (
    <Masthead isCrowded={spectators > 0}>
      {spectators > 0 && (
        <span class="audience" role="img" aria-label={watching} title={watching}>
          <Icon name="eye" />
          {spectators}
        </span>
      )}
      {/* A new opponent closes a player's menu, which would hide the start of their match. */}
      <Dialog
        key={room.you === null ? null : room.sitting}
        title={t`Room ${code}`}
        icon="menu"
        label={t`Room menu`}
      >
        {(close) => <Menu room={room} session={session} close={close} />}
      </Dialog>
    </Masthead>
  );
}
