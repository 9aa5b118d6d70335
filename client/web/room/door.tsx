import { t } from "@lingui/core/macro";
import type { VNode } from "preact";
import type { RoomView } from "../../../shared/protocol/views.ts";
import type { RoomLink } from "../../links.ts";
import { faceOf } from "../games/registry.ts";
import { NameField } from "../ui/fields.tsx";
import { Form } from "../ui/form.tsx";
import { Link } from "../ui/link.tsx";
import { Notice } from "../ui/notice.tsx";
import { sentence } from "../ui/sentence.ts";

interface DoorProps {
  room: RoomView;
  link: RoomLink;
  isSitting: boolean;
  sit(): unknown;
}

/** What someone without a seat finds behind a link. Nothing is taken until they click. */
export function Door({ room, link, isSitting, sit }: DoorProps): VNode {
  const { title, Poster } = faceOf(room.game);
  const names = room.seats.flatMap((seat) => seat?.name ?? []);
  const isFull = names.length === 2;
  const isShut = isFull || (room.locked && !link.key);
  const watch = `/r/${room.code}/watch`;

  if (isShut && !link.watch) {
    return (
      <Notice title={isFull ? "This room is full" : "This room is locked"} art={<Poster />}>
        <p>
          {isFull
            ? `${names.join(" and ")} are playing ${title}. There is always room to watch.`
            : `To take the seat, ask ${names[0]} for the whole invite link. You can still watch.`}
        </p>
        <Link class="button primary" to={watch}>
          Watch
        </Link>
        <Link class="quiet" to="/">
          Start a game of your own
        </Link>
      </Notice>
    );
  }
  return (
    <Notice title={link.watch ? "Waiting for a second player" : "You're invited"} art={<Poster />}>
      <p>
        {sentence(
          { name: <b>{names[0]}</b>, game: <b>{title}</b> },
          ({ name, game }) => t`${name} wants to play ${game}.`,
        )}
        <br />
        <small>
          {room.summary}
          {link.watch && ". The match will show here when it starts."}
        </small>
      </p>
      {!isShut && (
        <Form class="stack" onSubmit={sit}>
          <NameField />
          <button type="submit" class="button primary">
            {isSitting ? "Joining…" : "Join the game"}
          </button>
        </Form>
      )}
      {!link.watch && (
        <Link class="quiet" to={watch}>
          Just watch
        </Link>
      )}
    </Notice>
  );
}
