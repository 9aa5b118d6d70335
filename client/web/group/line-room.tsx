import { t } from "@lingui/core/macro";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { hasMatch, type RoomView } from "../../../shared/protocol/views.ts";
import { MatchPage } from "../room/match-page.tsx";
import { Rematch } from "../room/next-match.tsx";
import type { MatchProps } from "../session/game-ui.ts";
import { play } from "../ui/sound.ts";
import { Cheers } from "./cheers.tsx";
import { EveningOver } from "./evening-over.tsx";
import { type GroupProps, groupRules } from "./group.ts";
import { JoinLine } from "./join-line.tsx";
import { LineList } from "./line-list.tsx";
import { LineClock, LineNotice, lineCue } from "./line-news.tsx";
import { Lobby } from "./lobby.tsx";
import { isNext, whoGivesWay } from "./places.ts";
import { RemoveGuest } from "./remove-guest.tsx";
import { Standings } from "./standings.tsx";
import { YourPlace } from "./your-place.tsx";

/** A room where the winner stays on, for those who play, wait or watch. */
export function LineRoom(props: GroupProps): VNode {
  const { room, session } = props;
  useCalls(room);
  if (room.podium) return <EveningOver room={room} session={session} />;
  if (!hasMatch(room)) {
    return (
      <Lobby {...props}>
        {room.yourId ? (
          <b>{t`The first match starts as soon as two people are here.`}</b>
        ) : (
          <JoinLine {...props} />
        )}
      </Lobby>
    );
  }
  const match = { room, session };
  const controls = (): VNode | undefined => {
    if (room.you === null) return room.yourId ? <YourPlace {...props} /> : <JoinLine {...props} />;
    return room.status === "finished" ? <BetweenMatches {...match} /> : undefined;
  };
  const remover = room.owner && ((id: string, name: string) => <RemoveGuest {...match} {...{ id, name }} />);
  return (
    <MatchPage
      {...match}
      cue={lineCue(room)}
      notice={
        <>
          <LineNotice {...match} />
          {room.you !== null && <Cheers session={session} />}
        </>
      }
      clock={<LineClock {...match} />}
      controls={controls()}
    >
      <section class="card stack">
        <LineList room={room} remover={remover} />
        <small>{groupRules(room)}</small>
      </section>
      <Standings room={room} />
    </MatchPage>
  );
}

/** Gets the attention of a guest who is next, and again when they sit down. */
function useCalls(room: RoomView): void {
  const call = isNext(room) ? "next" : room.you !== null && room.status === "playing" && "seated";
  useEffect(() => {
    if (!call) return;
    play("call");
    // A browser complains of a buzz that comes before the first tap.
    if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.([200, 100, 200]);
  }, [call, call === "seated" && room.sitting]);
}

/** With nobody waiting, the same two may play again. */
function BetweenMatches({ room, session }: MatchProps): VNode {
  const isLineMoving = room.lineMovesInMs !== undefined;
  return (
    <div class="place" inert={session.beat.value !== "ready"}>
      {isLineMoving ? (
        <h2>{whoGivesWay(room) ?? t`You stay on.`}</h2>
      ) : (
        <>
          {!room.seats.includes(null) && <Rematch isFirst room={room} session={session} />}
          <p>{t`A new match starts when someone joins the line.`}</p>
        </>
      )}
    </div>
  );
}
