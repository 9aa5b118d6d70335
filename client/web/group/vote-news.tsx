import { plural, t } from "@lingui/core/macro";
import type { VNode } from "preact";
import type { RoomView } from "../../../shared/protocol/views.ts";
import { Timer } from "../room/prompt.tsx";
import type { RoomProps } from "../session/game-ui.ts";
import { useSecondsUntil } from "../ui/hooks.ts";

/** How the open vote is going. */
export function turnout({ voters }: NonNullable<RoomView["vote"]>): string {
  return voters === 0
    ? t`The vote waits until someone votes.`
    : plural(voters, { one: "# person has voted.", other: "# people have voted." });
}

/** The time until the vote closes, once someone has voted. */
export function VoteClock({ room, session }: RoomProps): VNode | null {
  const { room: latest, receivedAt } = session.state.value;
  const ms = latest?.vote?.id === room.vote?.id ? latest?.vote?.endsInMs : undefined;
  const seconds = useSecondsUntil(ms === undefined ? 0 : receivedAt + ms);
  return ms === undefined ? null : <Timer seconds={seconds} />;
}
