import { t } from "@lingui/core/macro";
import type { VNode } from "preact";
import type { MatchRoom, RoomView } from "../../../shared/protocol/views.ts";
import { otherSeat } from "../../../shared/seat.ts";
import { type PromptText, Timer } from "../room/board.tsx";
import { isAwaited } from "../room/match-wording.ts";
import { Name } from "../room/scoreboard.tsx";
import { gameUi, isGame, type MatchProps, type RoomProps } from "../session/game-ui.ts";
import { useCountdown } from "../session/session.ts";
import { minutesAndSeconds, nameFor, nameOf } from "../session/wording.ts";
import { Confirm } from "../ui/dialog.tsx";
import { StoppedStrip, whyStopped } from "./host.tsx";
import { andMore } from "./wording.ts";

type Guest = NonNullable<RoomView["line"]>[number];

/** Who will sit down next. Anyone who is away is passed over. */
function nextGuest({ line }: RoomView): Guest | undefined {
  return line?.find(({ online }) => online);
}

/** Whether the line will decide the next match: by itself, or once the host resumes. */
export function isLineMoving(room: RoomView): boolean {
  return room.paused ? (nextGuest(room) ?? room.proposal) !== undefined : room.lineMovesInMs !== undefined;
}

export function isNext(room: RoomView): boolean {
  return room.yourId !== undefined && !room.podium && nextGuest(room)?.id === room.yourId;
}

/** Who is to play next, once a match is over. */
function whoIsNext(room: RoomView): string {
  const guest = nextGuest(room);
  if (!guest)
    return room.lineMovesInMs === undefined
      ? t`Nobody is waiting to play`
      : t`The next match is about to start`;
  const name = nameFor(guest);
  return guest.id === room.yourId ? t`You're next!` : t`${name} is next`;
}

/** Who gives way to the next guest, once a match is over. */
export function whoGivesWay(room: RoomView): string | undefined {
  const { winner, ending, you, seats } = room;
  if (winner === null || !nextGuest(room) || seats.some((seat) => !seat || seat.bot)) return undefined;
  if (ending === "abandoned") return t`Whoever didn't move goes to the back of the line.`;
  if (winner === "draw")
    return t`After a draw, whoever has been playing longer goes to the back of the line.`;
  if (you === otherSeat(winner)) return t`You go to the back of the line.`;
  const name = nameOf(room, winner);
  if (!seats[winner]?.online)
    return t`${name} is away, and stays on only if nobody else is waiting for the seat.`;
  return you === winner ? t`You stay on.` : t`${name} stays on.`;
}

/** Whoever is holding up the line is warned for this long. */
const WARNING_SECONDS = 30;

/** What the line has to say in place of the usual prompt, if anything. */
export function linePrompt(room: MatchRoom): PromptText | undefined {
  const isOver = room.status === "finished";
  return isNext(room) || (isOver && isLineMoving(room))
    ? { text: whoIsNext(room), isYours: isNext(room) }
    : undefined;
}

/** The time until the next match. */
export function LineClock({ room, session }: MatchProps): VNode | null {
  const seconds = useCountdown(session, "lineMovesInMs");
  return room.status === "finished" ? <Timer seconds={seconds} /> : null;
}

/** Says why play has stopped, warns that the line will not wait much longer, or else names a change of game. */
export function GroupStrip({ room, session }: MatchProps): VNode | null {
  const seconds = useCountdown(session, "lineMovesInMs") ?? Infinity;
  const next = room.proposal?.game;
  const stopped = whyStopped(room);
  if (stopped) return <StoppedStrip text={stopped} />;
  if (room.status === "playing" && seconds <= WARNING_SECONDS) {
    const time = minutesAndSeconds(seconds);
    return (
      <p class="stage-strip" data-tone="urgent" role="timer">
        {isAwaited(room)
          ? t`Move within ${time}, or you give up your seat.`
          : t`With no move in ${time}, the line moves on.`}
      </p>
    );
  }
  if (!next || !isGame(next)) return null;
  const game = gameUi(next).title;
  return <p class="stage-strip">{t`Next match: ${game}`}</p>;
}

/** Who is waiting, in order, on `most` rows. The host also sees the two who are playing, and can remove anyone. */
export function LineList({ room, session, most = Infinity }: RoomProps & { most?: number }): VNode {
  const { line = [], seats, yourId } = room;
  const next = nextGuest(room);
  const seated = room.owner ? seats.flatMap((seat) => (seat?.id ? { ...seat, id: seat.id } : [])) : [];
  const shown = line.length > most ? line.slice(0, most - 1) : line;
  const more = line.length - shown.length;
  return (
    <>
      <h2>{t`The line`}</h2>
      <ul class="people" aria-label={t`The line`}>
        {[...seated, ...shown].map((person, index) => {
          const { id, online } = person;
          const name = nameFor(person);
          const place = index - seated.length + 1;
          return (
            <li key={id} data-first={id === next?.id}>
              <i>{place > 0 ? place : "•"}</i> <Name name={name} />{" "}
              <small>
                {!online ? t`away` : id === yourId ? t`you` : place <= 0 && room.view && t`playing`}
              </small>
              {room.owner && id !== yourId && <RemoveGuest {...{ room, session, id, name }} />}
            </li>
          );
        })}
        {more > 0 && <li class="more">{andMore(more)}</li>}
        {line.length === 0 && <li class="more">{t`Nobody is waiting.`}</li>}
      </ul>
    </>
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
