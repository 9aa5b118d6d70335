import type { VNode } from "preact";
import type { PictureName } from "../../../../../shared/games/hangman/pictures.ts";
import type { Seat } from "../../../../../shared/seat.ts";
import { Balloons } from "./balloons.tsx";
import { Gallows } from "./gallows.tsx";
import { moodOf, type WordState } from "./head.tsx";
import "./picture.css";

const SCENES = { gallows: Gallows, balloons: Balloons };

export function Picture({
  name,
  guesser,
  ...state
}: WordState & { name: PictureName; guesser: Seat }): VNode {
  const Scene = SCENES[name];
  return (
    <svg
      class={`picture ${name}`}
      viewBox="0 0 240 280"
      data-seat={guesser}
      data-mood={moodOf(state)}
      aria-hidden="true"
    >
      <Scene {...state} />
    </svg>
  );
}
