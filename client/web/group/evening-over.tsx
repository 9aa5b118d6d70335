import { t } from "@lingui/core/macro";
import type { VNode } from "preact";
import { optionsFor } from "../room/options-for.ts";
import { propose } from "../room/propose.ts";
import type { RoomProps } from "../session/game-ui.ts";
import { Button } from "../ui/button.tsx";
import { useTitle } from "../ui/hooks.ts";
import { Link } from "../ui/link.tsx";
import { Podium, podiumHeadline } from "./podium.tsx";
import { Standings } from "./standings.tsx";

export function EveningOver({ room, session }: RoomProps): VNode {
  useTitle(podiumHeadline(room));
  return (
    <main class="room evening-over">
      <Podium room={room} />
      <div class="stack">
        <Standings room={room} />
        {room.owner && (
          <Button onClick={() => propose(session, room.game, optionsFor(session, room.game))}>
            {t`Keep playing`}
          </Button>
        )}
        <Link class="button" to="/">{t`Start a new game`}</Link>
      </div>
    </main>
  );
}
