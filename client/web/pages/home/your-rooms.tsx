import { t } from "@lingui/core/macro";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Me, MyRoom } from "../../../../shared/protocol/player.ts";
import { hasMatch, type MatchRoom, type RoomView } from "../../../../shared/protocol/views.ts";
import { connect } from "../../../connection.ts";
import { hasBot, isMember } from "../../../roles.ts";
import { Wire } from "../../../wire.ts";
import { challengeRows } from "../../games/hangman/challenge/home-rows.tsx";
import { isOnDailyCard } from "../../games/hangman/daily/results.ts";
import { costOfLeaving } from "../../room/giving-up.ts";
import { isAwaited, promptFor } from "../../room/match-wording.ts";
import { gameUi, isGame, isSolo, soloOf } from "../../session/game-ui.ts";
import { changeMe, player } from "../../session/me.ts";
import { credentialsOf } from "../../session/player.tsx";
import type { Requester } from "../../session/requests.tsx";
import { opponentName, scoreLine } from "../../session/wording.ts";
import { IconButton } from "../../ui/button.tsx";
import { Confirm } from "../../ui/dialog.tsx";
import { Link } from "../../ui/router.tsx";
import { RoomList } from "./room-list.tsx";

/** Half of what one socket may follow. The rest show as they were last saved. */
const MOST_FOLLOWED = 50;

interface YourRoom extends Pick<MyRoom, "room" | "as"> {
  leave(): void;
}

/** The player's rooms, kept up to date, the most urgent first. Following them does not show the player as online. */
export function useYourRooms(saved: MyRoom[] | undefined, requester: Requester): YourRoom[] {
  // A challenge is listed by its own code, which outlives the room.
  const listed = (saved ?? []).filter(
    ({ room }) => isGame(room.game) && !room.challenge && !isOnDailyCard(room),
  );
  const followed = listed.filter(({ room, as }) => !as && !waitsOnlyForYou(room)).slice(0, MOST_FOLLOWED);
  const views = useViews(followed.map(({ code }) => code));
  return listed
    .flatMap((mine) => {
      const room = followed.includes(mine) && mine.code in views ? views[mine.code] : mine.room;
      return room && isGame(room.game) && isMember(room)
        ? { room, as: mine.as, leave: () => void leave(mine, requester) }
        : [];
    })
    .sort((one, other) => urgencyOf(other) - urgencyOf(one));
}

/** These rooms' views as they change, all on one socket. A room that has gone is null. */
function useViews(codes: string[]): Record<string, RoomView | null> {
  const [views, setViews] = useState<Record<string, RoomView | null>>({});
  useEffect(() => {
    if (codes.length === 0) return undefined;
    const show = (code: string, room: RoomView | null): void => setViews((all) => ({ ...all, [code]: room }));
    const watch = (code: string): void =>
      wire.request("room:watch", { room: code, glance: true }, (reply) => {
        if (reply.ok || reply.error.code === "not_found") show(code, reply.ok ? reply.room : null);
      });
    const wire = new Wire(
      location.origin,
      credentialsOf(),
      ({ status }) => status === "online" && codes.forEach(watch),
    );
    wire.socket
      .on("room:state", (room) => show(room.code, room))
      .on("room:closed", ({ room }) => show(room, null));
    return () => wire.close();
  }, [codes.toSorted().join()]);
  return views;
}

async function leave({ code, as }: MyRoom, requester: Requester): Promise<void> {
  const connection = connect(location.origin, credentialsOf({ as }));
  const watched = await connection.watch(code, { glance: true });
  const hasLeft = watched.ok ? await requester.attempt(connection.leave()) : connection.state.gone;
  connection.close();
  if (hasLeft)
    changeMe(({ rooms }) => ({ rooms: rooms.filter((mine) => mine.code !== code || mine.as !== as) }));
}

/** Whether someone is waiting for your move or your answer. The computer does not mind waiting. */
export function needsYou({ room }: YourRoom): boolean {
  return hasMatch(room) && !hasBot(room) && isAwaited(room);
}

/** Whether it needs you, or something has happened there that you have not seen. */
export function hasNews(yours: YourRoom): boolean {
  return needsYou(yours) || yours.room.missedSince !== undefined;
}

function urgencyOf(yours: YourRoom): number {
  if (hasNews(yours)) return needsYou(yours) ? 3 : 2;
  return hasBot(yours.room) ? 0 : 1;
}

/** Whether nothing can happen until you come back. */
function waitsOnlyForYou(room: RoomView): boolean {
  if (!hasMatch(room) || !hasBot(room) || room.line) return false;
  return room.status === "finished" || (isAwaited(room) && !room.turnSeconds);
}

const USUALLY_SHOWN = 3;

interface Props {
  rooms: YourRoom[];
  lost: Me["lost"];
  requester: Requester;
}

export function YourRooms({ rooms, lost, requester }: Props): VNode {
  const pressing = rooms.filter(hasNews).length;
  const lostRows = lost.map((room) => <Lost key={room.code} {...room} requester={requester} />);
  const rows = rooms
    .map((yours) => <Row key={`${yours.room.code} ${yours.as}`} {...yours} />)
    .toSpliced(pressing, 0, ...lostRows, ...challengeRows());
  const most = Math.max(USUALLY_SHOWN, pressing + lost.length);
  return <RoomList title={t`Your rooms`} rows={rows} most={most} />;
}

function Lost({ code, game, requester }: Me["lost"][number] & { requester: Requester }): VNode {
  const dismiss = async (): Promise<void> => {
    if (await requester.attempt(player.dismissLost(code)))
      changeMe(({ lost }) => ({ lost: lost.filter((room) => room.code !== code) }));
  };
  return (
    <li class="your-room">
      <Link class="entry lines" to={`/r/${code}`}>
        <span>
          <b>{isGame(game) ? gameUi(game).title : code}</b>{" "}
          <small>{t`The other player removed you from this room.`}</small>
        </span>
      </Link>
      <IconButton icon="close" label={t`Dismiss`} onClick={dismiss} />
    </li>
  );
}

function Row(yours: YourRoom): VNode {
  const { room, as, leave } = yours;
  const title = titleOf(room);
  const score = scoreIn(room);

  return (
    <li class="your-room" data-needs-you={needsYou(yours)}>
      <Link class="entry lines" to={`/r/${room.code}`} tab={{ as, isInside: true }}>
        <span>
          <b>{title}</b> <small>{statusOf(room)}</small>
        </span>{" "}
        {score && <b class="score">{score}</b>}
      </Link>
      <Confirm
        title={t`Leave ${title}`}
        icon="close"
        detail={costOfLeaving(room)}
        yes={t`Yes, leave`}
        onYes={leave}
      />
    </li>
  );
}

/** The points of a match in play and, after it, the matches won so far. */
function scoreIn(room: RoomView): string | undefined {
  if (!hasMatch(room) || room.seats.includes(null) || isSolo(room)) return undefined;
  const tally = scoreLine(room, room.tally);
  return room.status === "playing" ? scoreLine(room, room.view.score) : t`Matches ${tally}`;
}

function titleOf(room: RoomView): string {
  const game = gameUi(room.game).title;
  if (room.you === null || room.seats.includes(null)) return game;
  if (isSolo(room)) return t`${game} on your own`;
  if (hasBot(room)) return t`${game} against the computer`;
  const name = opponentName(room);
  return t`${game} against ${name}`;
}

/** Whose move it is, what is on offer, or how the match ended. */
function statusOf(room: RoomView): string {
  const { code } = room;
  if (room.podium) return t`The evening is over.`;
  if (room.you === null) return t`You are in the line`;
  if (!hasMatch(room)) return t`Nobody has joined yet · ${code}`;
  const name = opponentName(room);
  if (room.status === "playing")
    return isAwaited(room) ? t`Your move` : hasBot(room) ? promptFor(room) : t`Waiting for ${name}`;
  const isSettled = !room.seats.includes(null) && room.rematch === undefined && !room.proposal;
  return isSettled ? resultOf(room, name) : promptFor(room);
}

function resultOf(room: MatchRoom, name: string): string {
  const solo = soloOf(room);
  if (solo) return solo.next;
  if (room.winner === room.you) return t`You won`;
  return room.winner === "draw" ? t`Nobody won` : t`${name} won`;
}
