import type { VNode } from "preact";
import "./gallows.css";

/** In the order of drawing. The last ones stand for the attempts, and the rest are there from the start. */
const STROKES = [
  "M12 171q70-5 136-1",
  "M40 169q-3-80 0-157",
  "M30 15q45-4 90-1",
  "M40 48 72 14",
  "M39 142 18 170M40 142l22 27",
  "M110 14q1 12 0 24",
  "M110 39c-25 0-25 36 0 36s25-36 0-36",
  "M110 76q2 21 0 42",
  "M110 85q-13 7-22 21",
  "M111 85q13 7 22 21",
  "M110 118q-10 13-15 30h-7",
  "M110 118q11 13 16 30h7",
];

const HEAD = 6;

const FACES = {
  calm: "M103 54v2m14-2v2M104 64q6 4 12 0",
  worried: "M103 54v2m14-2v2M105 66q5-4 10 0",
  lost: "m100 52 6 6m0-6-6 6m14-6 6 6m0-6-6 6M105 67h10",
};

const FREED =
  "M110 62c-25 0-25 36 0 36s25-36 0-36m0 37v38m0-26q-18-3-27-22m27 22q18-3 27-22m-27 48-14 31h-7m21-31 14 31h7";
const GRIN = "M103 76v2m14-2v2M102 85q8 9 16 0";

/** A chalk drawing that gains a stroke with each miss. A solved word sets the figure free. */
export function Gallows({ remaining, solved }: { remaining: number; solved?: boolean }): VNode {
  const drawn = solved ? HEAD - 1 : STROKES.length - remaining;
  const mood = remaining === 0 ? "lost" : remaining > 2 ? "calm" : "worried";
  return (
    <svg class="gallows" viewBox="0 0 160 180" aria-hidden="true">
      {!solved && <path class="guide" d={STROKES.slice(drawn).join("")} />}
      {STROKES.slice(0, drawn).map((stroke, index) => (
        <path
          key={stroke}
          class={index < HEAD ? "frame" : "figure"}
          d={stroke}
          pathLength={1}
          style={{ "--order": index }}
        />
      ))}
      {drawn > HEAD && <path class="face" d={FACES[mood]} />}
      {solved && (
        <g class="freed">
          <path d={FREED} />
          <path class="face" d={GRIN} />
        </g>
      )}
    </svg>
  );
}
