import { t } from "@lingui/core/macro";
import { nanoid } from "nanoid";
import type { VNode } from "preact";
import { formatLink } from "../../links.ts";
import { useTitle } from "../app/hooks.ts";
import { navigate } from "../app/router.ts";
import type { RoomProps } from "../games/face.ts";
import { faceOf } from "../games/registry.ts";
import { summaryOf } from "../home/summary.ts";
import { Button } from "../ui/button.tsx";
import { Renamed } from "./aside.tsx";
import { ChangeButton } from "./change-button.tsx";
import { HostSwitches } from "./host-switches.tsx";
import { Invite } from "./invite.tsx";
import { PlayCpu } from "./play-cpu.tsx";

export function WaitingRoom({ room, session, isBorrowed }: RoomProps & { isBorrowed?: boolean }): VNode {
  const { title, Poster } = faceOf(room.game);
  const joinAsSecond = (): void =>
    navigate(formatLink({ origin: "", code: room.code, key: room.key }), nanoid());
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
        {isBorrowed && (
          <section class="card stack">
            <p>{t`This is your own invite, and you already have a seat here.`}</p>
            <Button onClick={joinAsSecond}>{t`Join as a second player in this tab`}</Button>
          </section>
        )}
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
