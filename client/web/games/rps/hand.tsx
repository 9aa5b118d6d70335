import type { VNode } from "preact";
import type { Throw } from "../../../../shared/games/rps/throws.ts";
import type { Seat } from "../../../../shared/seat.ts";
import { throwOf } from "./rounds.ts";
import "./hand.css";

const RING_FINGER = "M88 80c0-17 23-17 23 0l-1 27c-1 15-22 15-22 0z";
const LITTLE_FINGER = "M111 88c1-15 22-14 21 1l-2 19c-2 14-21 13-20-1z";
const FOLDED_THUMB = "M36 127c-6-19-4-35 11-36 13-1 28 2 39 6 15 6 10 24-5 22l-15-2c7 6 10 13 10 21";
const HEEL = "c-1 24-11 37-25 48H60";

/** Each glove as outlines from back to front, palm towards the viewer. */
const GLOVES: Record<Throw, string[]> = {
  rock: [
    `M60 162c-18-12-26-28-25-50l6-32h89l1 34${HEEL}z`,
    "M110 78c1-16 23-15 23 1l-2 27c-1 15-22 14-22-1z",
    "M87 68c0-17 24-17 24 0l-1 40c0 15-23 15-23 0z",
    "M62 64c0-17 25-17 25 0v40H63z",
    "M38 70c-1-18 24-19 24-2l1 36H40z",
    FOLDED_THUMB,
  ],
  paper: [
    "M60 162c-12-9-22-21-30-35L12 101c-8-13 9-25 19-13l17 19-8-66c-2-17 21-20 23-3l6 43V23c0-17 24-17 24 0v58l6-48c2-16 24-13 22 3l-6 53 10-29c5-14 25-8 21 7l-14 47c-6 24-12 37-26 48z",
    "M48 107c15 4 25 15 26 30",
    "M84 108q14 6 29 3",
  ],
  scissors: [
    `M60 162c-18-12-26-28-25-50l6-22-18-55c-5-17 17-24 23-7l18 47 11-55c4-17 27-12 24 5L89 84h41l1 30${HEEL}z`,
    LITTLE_FINGER,
    RING_FINGER,
    FOLDED_THUMB,
  ],
};

/** A gloved hand, pointing up, in the sleeve of a seat. With no seat it ends at the cuff. */
export function Hand({ shape, seat }: { shape: Throw; seat?: Seat }): VNode {
  return (
    <svg class="hand" viewBox="0 0 164 184" data-seat={seat} aria-hidden="true">
      {seat !== undefined && (
        <>
          <path class="sleeve" d="M54 170h58l16 630H38z" />
          <path class="stripes" d="M83 196v600" />
        </>
      )}
      {GLOVES[shape].map((outline) => (
        <path key={outline} d={outline} />
      ))}
      <path d="M56 156q27 6 54 0c13-2 15 19 3 22q-30 7-60 0c-12-3-10-24 3-22z" />
    </svg>
  );
}

/** Stands in for the hand of a player who ran out of time. */
export function AlarmClock(): VNode {
  return (
    <svg class="alarm-clock" viewBox="0 0 164 184" aria-hidden="true">
      <path class="brass" d="M46 142l-14 24c-3 8 8 13 13 6l17-22zM118 142l14 24c3 8-8 13-13 6l-17-22z" />
      <path d="M40 46l14 16M124 46l-14 16M82 30v16M72 29h20" />
      <path class="brass" d="M17 62C0 36 40 6 60 30zM147 62c17-26-23-56-43-32z" />
      <circle class="case" cx="82" cy="102" r="58" />
      <circle cx="82" cy="102" r="44" />
      <path class="pointers" d="M82 72v30L66 88M115 102h3M82 135v3M46 102h3" />
    </svg>
  );
}

export function ChoiceIcon({ choice }: { choice: string }): VNode {
  return <Hand shape={throwOf(choice)} />;
}
