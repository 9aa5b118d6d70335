// What everyone but the host is shown of the host: who it is, their pause, their absence, and the way to take over.
import { t } from "@lingui/core/macro";
import type { VNode } from "preact";
import type { RoomView } from "../../../shared/protocol/views.ts";
import { hasCrowd } from "../../roles.ts";
import type { RoomProps } from "../session/game-ui.ts";
import { useCountdown } from "../session/session.ts";
import { minutesAndSeconds, nameFor } from "../session/wording.ts";
import { Confirm } from "../ui/dialog.tsx";

/** A group's host: whoever plays the crowd, or the line's owner, seated or not. */
export function hostOf(room: RoomView): { name: string; isAway: boolean } {
  const { seats, line = [], ownerId } = room;
  const isTheHost = (person: { id?: string | undefined; crowd?: true | undefined }): boolean =>
    hasCrowd(room) ? !person.crowd : ownerId !== undefined && person.id === ownerId;
  const host = [...seats, ...line].find((person) => person && isTheHost(person));
  return host ? { name: nameFor(host), isAway: !host.online && !room.closed } : { name: "", isAway: false };
}

/** Why play has stopped, if it has. A line plays on without its host. */
export function whyStopped(room: RoomView): string | undefined {
  const { name, isAway } = hostOf(room);
  if (room.paused) return isAway ? t`Paused, and the host is away.` : t`Paused by the host.`;
  return isAway && hasCrowd(room) ? t`${name} is away. Stay here until they're back.` : undefined;
}

export function StoppedStrip({ text }: { text: string }): VNode {
  return (
    <p class="stage-strip" data-tone="urgent" role="status">
      {text}
    </p>
  );
}

/** For those who have come before the start. It goes above the invite, which fills a small phone. */
export function AwaitedStart({ room }: { room: RoomView }): VNode {
  const { name, isAway } = hostOf(room);
  return (
    <p class="awaited-start" role="status">
      {t`You're in. ${name} will start the game.`} {isAway && t`The host is away.`}
    </p>
  );
}

/** Names a line's host and, while they are away, counts down to a take-over. */
export function WhoHosts({ room, session }: RoomProps): VNode | null {
  const seconds = useCountdown(session, "takeOverInMs");
  const { name, isAway } = hostOf(room);
  if (!name) return null;
  const time = minutesAndSeconds(seconds ?? 0);
  const who = isAway ? t`${name} is the host, and is away.` : t`${name} is the host.`;
  return (
    <p class="who-hosts">
      {room.owner ? t`You are the host.` : who} {Boolean(seconds) && t`You can take over in ${time}.`}
    </p>
  );
}

/** Stands where the host's bar would, once the host has been away for long enough. */
export function TakeOver({ room, session }: RoomProps): VNode | null {
  const seconds = useCountdown(session, "takeOverInMs");
  const { name } = hostOf(room);
  if (seconds !== 0) return null;
  return (
    <div class="host-bar">
      <p role="status">{t`The host is away.`}</p>
      <Confirm
        title={t`Take over as host`}
        detail={t`You choose the games and finish the evening. ${name} can still come back and play.`}
        yes={t`Yes, take over`}
        onYes={() => session.attempt(session.connection.takeOver())}
      />
    </div>
  );
}
