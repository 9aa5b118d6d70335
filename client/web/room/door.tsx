import { plural, t } from "@lingui/core/macro";
import type { ComponentChildren, VNode } from "preact";
import type { RoomView } from "../../../shared/protocol/views.ts";
import { MOST_GUESTS, SEATS } from "../../../shared/seat.ts";
import { formatLink } from "../../links.ts";
import { hasBot } from "../../roles.ts";
import { gameUi, isSolo, type VisitProps } from "../session/game-ui.ts";
import { chosenName, NameField } from "../session/player.tsx";
import { nameOf, summaryOf } from "../session/wording.ts";
import { Form } from "../ui/fields.tsx";
import { sentence } from "../ui/language.ts";
import { Notice } from "../ui/notice.tsx";
import { Link, pin } from "../ui/router.tsx";

/** Whether a seat is free, and the visitor's link opens it. */
export function canSit({ room, link }: VisitProps): boolean {
  return (
    room.seats.includes(null) &&
    !room.closed &&
    !isSolo(room) &&
    !room.removed &&
    (!room.locked || link.key !== undefined)
  );
}

/** What someone without a place finds behind a room's link. Nothing is taken until they click. */
export function Door({ art, ...props }: VisitProps & { art?: VNode }): VNode {
  const { room, link } = props;
  const { code, line } = room;
  const { Poster } = gameUi(room.game);
  const watch = formatLink({ code, key: link.key, watch: true });
  const isOpen = line !== undefined || canSit(props);
  const isShut = !isOpen && (!link.watch || room.hidesRounds === true || room.closed === true);
  const [title, text] = isShut ? whyShut(room) : invitationTo(props);
  return (
    <Notice title={title} art={art ?? <Poster options={room.options} />}>
      {room.unseated && <p>{t`The other player removed you while you were away.`}</p>}
      <p>{text}</p>
      {link.watch && !isShut && <p>{t`The match will show here when it starts.`}</p>}
      {isOpen && <JoinForm {...props} />}
      {!link.watch && !room.hidesRounds && (
        <Link class={isShut ? "button primary" : "quiet"} to={watch}>
          {isShut ? t`Watch` : t`Just watch`}
        </Link>
      )}
      {isShut && (
        <Link
          class={room.hidesRounds ? "button primary" : "quiet"}
          to="/"
        >{t`Start a game of your own`}</Link>
      )}
      {line && (
        <Link class="quiet" to={formatLink({ code, screen: true })}>{t`Use this as the big screen`}</Link>
      )}
    </Notice>
  );
}

/** What the visitor is invited to, as a headline and the text beneath it. */
function invitationTo({ room, link }: VisitProps): [string, ComponentChildren] {
  const { title } = gameUi(room.game);
  if (room.line) {
    const waiting = room.line.length;
    const inLine = plural(waiting, { one: "# person is in line.", other: "# people are in line." });
    return [
      room.removed ? t`You were removed` : t`Winner stays on`,
      [t`We're taking turns at ${title}.`, " ", waiting > 0 && inLine],
    ];
  }
  const slots = { name: <b>{namesIn(room)[0]}</b>, game: <b>{title}</b> };
  return [
    link.watch ? t`Waiting for a second player` : t`You're invited`,
    <>
      {sentence(slots, ({ name, game }) => t`${name} wants to play ${game}.`)}
      {room.ahead && ` ${t`You can start at once.`}`}
      <br />
      <small>{summaryOf(room.game, room.options)}</small>
    </>,
  ];
}

function namesIn(room: RoomView): string[] {
  return SEATS.flatMap((seat) => (room.seats[seat] ? nameOf(room, seat) : []));
}

/** Why the visitor cannot sit down, as a headline and a line beneath it. */
function whyShut(room: RoomView): [string, string] {
  if (room.removed)
    return [t`You were removed from this room`, t`You can still watch, or start a game of your own.`];
  const [name = "", rival] = namesIn(room);
  const game = gameUi(room.game).title;
  if (room.hidesRounds)
    return [t`A game for one`, t`It can't be watched, since that would give its word away.`];
  if (room.closed) return [t`This room has closed`, t`Everyone has left.`];
  if (hasBot(room))
    return [t`This room is full`, t`Someone is playing ${game} against the computer. You can watch.`];
  if (rival === undefined)
    return [t`This room is locked`, t`To play, ask ${name} for the newest invite link. You can still watch.`];
  return [
    t`This room is full`,
    room.status === "playing"
      ? t`${name} and ${rival} are playing ${game}. You can watch.`
      : t`${name} and ${rival} have finished a game of ${game}. You can see how it went.`,
  ];
}

export function isLineFull({ line = [] }: RoomView): boolean {
  return line.length >= MOST_GUESTS;
}

/** A visitor's way to the free seat or into the line, or the reason that the line will not take them. */
export function JoinForm({ room, session, link: { code, key } }: VisitProps): VNode {
  const { connection } = session;
  const isJoining = session.isSending("room:join") || session.isSending("room:queue");
  const join = (): void => {
    if (isJoining) return;
    pin({ ...session.tab, isInside: true }, formatLink({ code, key }));
    void session.attempt(connection[room.line ? "queue" : "join"](code, { name: chosenName(), key }));
  };
  if (room.removed)
    return <p class="note">{t`The host has removed you from the game. You can still watch.`}</p>;
  if (room.locked && !key)
    return <p class="note">{t`This room is locked. To play, ask the host for the invite link.`}</p>;
  if (isLineFull(room))
    return <p class="note">{t`The line is full. You can watch, and join when someone leaves.`}</p>;
  return (
    <Form class="stack" onSubmit={join}>
      <NameField label={room.line && t`Your name`} />
      <button type="submit" class="button primary">
        {isJoining ? t`Joining…` : room.seats.includes(null) ? t`Join the game` : t`Join the line`}
      </button>
    </Form>
  );
}
