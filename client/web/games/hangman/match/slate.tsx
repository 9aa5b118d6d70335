import { t } from "@lingui/core/macro";
import type { ComponentChildren, VNode } from "preact";
import type { Seat } from "../../../../../shared/seat.ts";
import { IconButton } from "../../../ui/button.tsx";
import { choosePicture, pictureFor } from "../picture/choice.ts";
import { Picture } from "../picture/picture.tsx";
import type { HangmanRoom } from "./words.ts";
import "./slate.css";

interface SlateProps {
  room: HangmanRoom;
  guesser: Seat;
  remaining: number;
  solved?: boolean;
  /** Goes in the corner, under the button that changes the picture. */
  button?: ComponentChildren;
  /** A `clue`, the blanks and a `foot`, which the style sheet places around the picture. */
  children: ComponentChildren;
}

export function Slate({ room, button, children, ...word }: SlateProps): VNode {
  const name = pictureFor(room.view.picture, room.code);
  const other = name === "gallows" ? "balloons" : "gallows";
  return (
    <div class="slate">
      <div>
        <Picture name={name} attempts={room.view.attempts} {...word} />
        {children}
      </div>
      <span class="corner">
        <IconButton
          icon={other === "balloons" ? "balloons" : "picture"}
          label={other === "balloons" ? t`Show balloons instead` : t`Show the gallows instead`}
          onClick={() => choosePicture(other, room.code)}
        />
        {button}
      </span>
    </div>
  );
}
