import { t } from "@lingui/core/macro";
import type { VNode } from "preact";
import { faceOf } from "../games/registry.ts";
import type { RoomProps } from "../session/game-ui.ts";
import { useTitle } from "../ui/hooks.ts";
import { Renamed } from "./aside.tsx";
import { ChangeButton } from "./change-button.tsx";
import { HostSwitches } from "./host-switches.tsx";
import { Invite } from "./invite.tsx";
import { OwnInvite } from "./own-invite.tsx";
import { PlayCpu } from "./play-cpu.tsx";
import { summaryOf } from "./start/summary.ts";

export function WaitingRoom({ room, session, isBorrowed }: RoomProps & { isBorrowed?: boolean }): VNode {
  const { title, Poster } = faceOf(room.game);
  useTitle(t`Waiting for a player`);
  return (
    <main class="waiting">
      <section class="card">
        <div class="baize poster" aria-hidden="true">
          <Poster options={room.options} />
        </div>
        <div class="stack">
          <h1>{room.public ? t`Waiting for anyone` : t`Invite a friend`}</h1>
          <p>
            <b>{title}</b>
            <br />
            <small>{summaryOf(room.game, room.options)}</small>
          </p>
          <p>
            {room.public
              ? t`Nobody else is here yet. The game starts when someone joins.`
              : t`The game starts when your friend joins.`}
          </p>
          <Invite room={room} />
          <Renamed room={room} />
        </div>
      </section>
      <div class="stack">
        {isBorrowed && <OwnInvite room={room} />}
        <section class="card stack">
          <h2>{t`Play the CPU instead`}</h2>
          <PlayCpu room={room} session={session} />
        </section>
        <section class="card stack">
          <ChangeButton label={t`Change the game or options`} room={room} session={session} />
          <HostSwitches room={room} session={session} />
        </section>
      </div>
    </main>
  );
}
