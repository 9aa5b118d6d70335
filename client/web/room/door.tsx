import { t } from "@lingui/core/macro";
import type { VNode } from "preact";
import type { RoomView } from "../../../shared/protocol/views.ts";
import { SEATS } from "../../../shared/seat.ts";
import { formatLink, type RoomLink } from "../../links.ts";
import { faceOf } from "../games/registry.ts";
import { nameOf } from "../session/wording.ts";
import { Link } from "../ui/link.tsx";
import { Notice } from "../ui/notice.tsx";
import { sentence } from "../ui/sentence.ts";
import { JoinForm, type Seating } from "./join-form.tsx";
import { summaryOf } from "./start/summary.ts";

interface DoorProps {
  room: RoomView;
  link: RoomLink;
  seating: Seating;
}

/** What someone without a seat finds behind a link. Nothing is taken until they click. */
export function Door({ room, link, seating }: DoorProps): VNode {
  const { title, Poster } = faceOf(room.game);
  const watch = formatLink({ origin: "", code: room.code, key: link.key, watch: true });

  if (!seating.isOpen && !link.watch) {
    const [headline, reason] = whyShut(room);
    return (
      <Notice title={headline} art={<Poster options={room.options} />}>
        <p>{reason}</p>
        <Link class="button primary" to={watch}>
          {t`Watch`}
        </Link>
        <Link class="quiet" to="/">
          {t`Start a game of your own`}
        </Link>
      </Notice>
    );
  }
  const invitation = { name: <b>{namesIn(room)[0]}</b>, game: <b>{title}</b> };
  return (
    <Notice
      title={link.watch ? t`Waiting for a second player` : t`You're invited`}
      art={<Poster options={room.options} />}
    >
      <p>
        {sentence(invitation, ({ name, game }) => t`${name} wants to play ${game}.`)}
        <br />
        <small>{summaryOf(room.game, room.options)}</small>
      </p>
      {link.watch && <p>{t`The match will show here when it starts.`}</p>}
      {seating.isOpen && <JoinForm {...seating} />}
      {!link.watch && (
        <Link class="quiet" to={watch}>
          {t`Just watch`}
        </Link>
      )}
    </Notice>
  );
}

function namesIn(room: RoomView): string[] {
  return SEATS.flatMap((seat) => (room.seats[seat] ? nameOf(room, seat) : []));
}

/** Why the visitor cannot sit down, as a headline and a line beneath it. */
function whyShut(room: RoomView): [string, string] {
  if (room.removed)
    return [t`You were removed from this room`, t`You can still watch, or start a game of your own.`];
  const [name = "", rival] = namesIn(room);
  const game = faceOf(room.game).title;
  if (rival === undefined)
    return [t`This room is locked`, t`To play, ask ${name} for the newest invite link. You can still watch.`];
  return [
    t`This room is full`,
    room.status === "playing"
      ? t`${name} and ${rival} are playing ${game}. You can watch.`
      : t`${name} and ${rival} have finished a game of ${game}. You can see how it went.`,
  ];
}
