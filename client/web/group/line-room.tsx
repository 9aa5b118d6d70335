import { selectOrdinal, t } from "@lingui/core/macro";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { hasMatch, type RoomView } from "../../../shared/protocol/views.ts";
import { formatLink } from "../../links.ts";
import { JoinForm } from "../room/door.tsx";
import { MatchPage } from "../room/match-page.tsx";
import { Rematch } from "../room/next-match.tsx";
import { WaitingRoom } from "../room/waiting-room.tsx";
import type { MatchProps, RoomProps, VisitProps } from "../session/game-ui.ts";
import { Confirm } from "../ui/dialog.tsx";
import { useTitle } from "../ui/hooks.ts";
import { Link, navigate } from "../ui/router.tsx";
import { play } from "../ui/sound.ts";
import { Cheers } from "./cheers.tsx";
import { groupRules } from "./group.ts";
import { WhoHosts } from "./host.tsx";
import { isLineMoving, isNext, LineClock, LineList, LineNotice, linePrompt, whoGivesWay } from "./line.tsx";
import { Podium, podiumHeadline, Standings } from "./standings.tsx";
import "./group.css";

/** A room where the winner stays on, for those who play, wait or watch. */
export function LineRoom(props: VisitProps): VNode {
  const { room, session } = props;
  useCalls(room);
  const remover =
    room.owner && ((id: string, name: string) => <RemoveGuest {...{ room, session, id, name }} />);
  const whoHosts = <WhoHosts room={room} session={session} />;
  if (room.podium) return <EveningOver room={room} />;
  if (!hasMatch(room)) {
    const whenItStarts = room.paused
      ? t`The first match starts when the host is ready.`
      : t`The first match starts as soon as two people are here.`;
    return (
      <WaitingRoom {...props}>
        <p>{groupRules(room)}</p>
        {room.yourId ? <b>{whenItStarts}</b> : <JoinForm {...props} />}
        {room.paused && <LineList room={room} remover={remover} />}
        {whoHosts}
      </WaitingRoom>
    );
  }
  const match = { room, session };
  const controls = (): VNode | undefined => {
    if (room.you === null) return room.yourId ? <YourPlace {...props} /> : <JoinForm {...props} />;
    return room.status === "finished" ? <BetweenMatches {...match} /> : undefined;
  };
  return (
    <MatchPage
      {...match}
      customText={linePrompt(room)}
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
        {whoHosts}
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
  return (
    <div class="place" inert={session.phase.value !== "ready"}>
      {isLineMoving(room) ? (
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

/** A waiting guest's place in the line, and their way out of it. */
function YourPlace({ room, session, link }: VisitProps): VNode {
  const place = (room.line?.findIndex(({ id }) => id === room.yourId) ?? 0) + 1;
  const leave = async (): Promise<void> => {
    const watch = formatLink({ origin: "", code: room.code, key: room.key ?? link.key, watch: true });
    if (await session.leave()) navigate(watch, undefined, { replace: true });
  };
  return (
    <div class="place" data-next={isNext(room)}>
      <h2>
        {isNext(room)
          ? t`Get ready!`
          : selectOrdinal(place, {
              one: "You're #st in line",
              two: "You're #nd in line",
              few: "You're #rd in line",
              other: "You're #th in line",
            })}
      </h2>
      <p>
        {isNext(room) ? t`You play in the next match.` : t`Keep this page open, or you'll be passed over.`}
      </p>
      <Confirm
        title={t`Leave the line?`}
        label={t`Leave the line`}
        kind="quiet"
        detail={
          room.owner
            ? t`You give up your place, and whoever has been here longest becomes the host.`
            : t`You give up your place. You can still watch, and join again at the back.`
        }
        yes={t`Yes, leave`}
        onYes={leave}
      />
    </div>
  );
}

/** For the host: takes someone out of the line, or out of a seat. */
function RemoveGuest({ room, session, id, name }: RoomProps & { id: string; name: string }): VNode {
  const isPlaying = room.status === "playing" && room.seats.some((seat) => seat?.id === id);
  return (
    <Confirm
      title={t`Remove ${name}`}
      icon="close"
      yes={t`Yes, remove`}
      onYes={() => session.attempt(session.connection.remove(id))}
    >
      <p>
        {t`${name} leaves the game, and can still watch.`}{" "}
        {isPlaying && t`This match stops, and nobody wins or loses.`}
      </p>
    </Confirm>
  );
}

function EveningOver({ room }: { room: RoomView }): VNode {
  useTitle(podiumHeadline(room));
  return (
    <main class="room evening-over">
      <Podium room={room} />
      <div class="stack">
        <Standings room={room} />
        <Link class="button" to="/">{t`Start a new game`}</Link>
      </div>
    </main>
  );
}
