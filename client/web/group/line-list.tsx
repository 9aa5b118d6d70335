import { plural, t } from "@lingui/core/macro";
import type { VNode } from "preact";
import type { RoomView } from "../../../shared/protocol/views.ts";
import { nameFor } from "../session/wording.ts";
import { nextGuest } from "./places.ts";
import "./people.css";

interface Props {
  room: RoomView;
  /** Those beyond this many are only counted. */
  most?: number;
  /** Draws the button that removes someone. With it, the two who are playing are listed too. */
  remover?: ((id: string, name: string) => VNode) | undefined;
}

/** Who is waiting, in order. */
export function LineList({ room, most = Infinity, remover }: Props): VNode {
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
              <i>{place > 0 ? place : "•"}</i> <b>{nameFor(person)}</b>{" "}
              <small>{!online ? t`away` : id === yourId ? t`you` : place <= 0 && t`playing`}</small>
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
