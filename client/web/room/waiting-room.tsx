import { nanoid } from "nanoid";
import type { VNode } from "preact";
import { formatLink } from "../../links.ts";
import { useTitle } from "../app/hooks.ts";
import { navigate } from "../app/router.ts";
import { faceOf } from "../games/registry.ts";
import { Button } from "../ui/button.tsx";
import { CpuInstead, Invite, type RoomProps } from "./invite.tsx";
import { HostSwitches, RoomMasthead } from "./menu.tsx";

export function WaitingRoom({ room, session, isBorrowed }: RoomProps & { isBorrowed?: boolean }): VNode {
  const { title, Poster } = faceOf(room.game);
  const joinAsSecond = (): void =>
    navigate(formatLink({ origin: "", code: room.code, key: room.key }), nanoid());
  useTitle("Waiting for a player");
  return (
    <>
      <RoomMasthead room={room} session={session} />
      <main class="waiting">
        <section class="card">
          <div class="baize poster" aria-hidden="true">
            <Poster />
          </div>
          <div class="stack">
            <h1>{room.public ? "Waiting for anyone" : "Invite a friend"}</h1>
            <p>
              {title}: {room.summary?.toLowerCase()}. It starts when{" "}
              {room.public ? "someone joins" : "they join"}.
            </p>
            <Invite room={room} />
          </div>
        </section>
        <div class="stack">
          {isBorrowed && (
            <section class="card stack">
              <p>This is your own invite, and you already have a seat here.</p>
              <Button onClick={joinAsSecond}>Join as a second player in this tab</Button>
            </section>
          )}
          <section class="card stack">
            <h2>Play the CPU instead</h2>
            <CpuInstead room={room} session={session} />
          </section>
          <section class="card stack">
            <HostSwitches room={room} session={session} />
          </section>
        </div>
      </main>
    </>
  );
}
