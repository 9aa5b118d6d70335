import type { VNode } from "preact";
import type { PictureName } from "../../../../../shared/games/hangman/pictures.ts";
import type { Seat } from "../../../../../shared/seat.ts";
import { Balloons } from "./balloons.tsx";
import { Gallows } from "./gallows.tsx";
import { moodOf, type Standing } from "./mood.ts";
import "./picture.css";
import "./motion.css";

const SCENES = { gallows: Gallows, balloons: Balloons };

export function Picture({
  name,
  guesser,
  ...standing
}: Standing & { name: PictureName; guesser: Seat }): VNode {
  const Scene = SCENES[name];
  return (
    <svg
      class={`picture ${name}`}
      viewBox="0 0 240 280"
      data-seat={guesser}
      data-mood={moodOf(standing)}
      aria-hidden="true"
    >
      <Scene {...standing} />
    </svg>
  );
}
