import { plural, t } from "@lingui/core/macro";
import type { VNode } from "preact";
import type { MatchRoom, RoomView } from "../../../shared/protocol/views.ts";
import { otherSeat } from "../../../shared/seat.ts";
import { isAwaited, type PromptText, Timer } from "../room/prompt.tsx";
import { Name } from "../room/scoreboard.tsx";
import { gameUi, isGame, type MatchProps } from "../session/game-ui.ts";
import { useCountdown } from "../session/use-session.ts";
import { minutesAndSeconds, nameFor, nameOf } from "../session/wording.ts";
import { HoldUp, holdUpOf } from "./host.tsx";
import "./group.css";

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
  return room.status === "finished" && seconds !== undefined ? <Timer seconds={seconds} /> : null;
}

/** Says what holds the game up, warns that the line will not wait much longer, or else names a change of game. */
export function LineNotice({ room, session }: MatchProps): VNode | null {
  const seconds = useCountdown(session, "lineMovesInMs") ?? Infinity;
  const next = room.proposal?.game;
  const holdUp = holdUpOf(room);
  if (holdUp) return <HoldUp text={holdUp} />;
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

interface LineListProps {
  room: RoomView;
  /** How many guests to name before "and 3 more". */
  most?: number;
  /** Draws the button that removes someone. With it, the two who are playing are listed too. */
  remover?: ((id: string, name: string) => VNode) | undefined;
}

/** Who is waiting, in order. */
export function LineList({ room, most = Infinity, remover }: LineListProps): VNode {
  const { line = [], seats, yourId } = room;
  const next = nextGuest(room);
  const seated = remover ? seats.flatMap((seat) => (seat?.id ? { ...seat, id: seat.id } : [])) : [];
  const shown = line.length > most ? line.slice(0, most - 1) : line;
  const more = line.length - shown.length;
  return (
    <>
      <h2>{t`The line`}</h2>
      <ul class="people" aria-label={t`The line`}>
        {[...seated, ...shown].map((person, index) => {
          const { id, online } = person;
          const place = index - seated.length + 1;
          return (
            <li key={id} data-first={id === next?.id}>
              <i>{place > 0 ? place : "•"}</i> <Name name={nameFor(person)} />{" "}
              <small>
                {!online ? t`away` : id === yourId ? t`you` : place <= 0 && room.view && t`playing`}
              </small>
              {id !== yourId && remover?.(id, nameFor(person))}
            </li>
          );
        })}
        {more > 0 && <li class="more">{plural(more, { one: "and # more", other: "and # more" })}</li>}
        {line.length === 0 && <li class="more">{t`Nobody is waiting.`}</li>}
      </ul>
    </>
  );
}
