import { t } from "@lingui/core/macro";
import type { VNode } from "preact";
import type { Me } from "../../../../shared/protocol/player.ts";
import { hasMatch, type MatchRoom, type RoomView } from "../../../../shared/protocol/views.ts";
import { hasBot } from "../../../roles.ts";
import { challengeRows } from "../../games/hangman/challenge/home-rows.tsx";
import { costOfLeaving } from "../../room/giving-up.ts";
import { isAwaited, promptFor } from "../../room/prompt.tsx";
import { gameUi, isGame, isSolo, soloOf } from "../../session/game-ui.ts";
import { changeMe, player } from "../../session/me.ts";
import type { Requester } from "../../session/refusals.ts";
import { opponentName, scoreLine } from "../../session/wording.ts";
import { IconButton } from "../../ui/button.tsx";
import { Confirm } from "../../ui/dialog.tsx";
import { Link } from "../../ui/router.tsx";
import { RoomList } from "./room-list.tsx";
import { hasNews, needsYou, type YourRoom } from "./use-your-rooms.ts";
import "./home-page.css";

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
