import type { VNode } from "preact";
import { FIGURE_PARTS, Figure, type Pose, Sparkles } from "./figure.tsx";
import { Hat, type Mood, moodOf, type WordState } from "./head.tsx";

/** Each beam's outline and its grain and nails, from back to front, with its place in the order of building. */
const BEAMS = [
  { order: 4, wood: "M47 84 100 31l12 11-65 58z", marks: "M70 70l16-15" },
  { order: 2, wood: "M12 254l28-44 11 9-22 35zM82 254l-28-44-11 9 22 35z", marks: "" },
  { order: 1, wood: "M35 256 37 9q11-5 22 0l1 247z", marks: "M45 112v34m6 14v22M47 204c-5 5 0 14 2 7" },
  {
    order: 3,
    wood: "M20 20l172-3q5 11 0 22L20 42q-5-11 0-22z",
    marks: "M44 30h.1M53 31h.1M78 28h32m12 4h14",
  },
  { order: 0, wood: "M8 252h218q6 10 0 21H8q-6-11 0-21z", marks: "M22 262h.1M212 262h.1M60 260h44m20 5h52" },
];

const ROPE = { order: 5, hanging: "M158 44v76", cut: "M158 40q1 12-5 19" };

/** Twelve, for the most attempts. With fewer, the first parts are there from the start. */
const PARTS = BEAMS.length + 1 + FIGURE_PARTS;

const DANGLING: Pick<Pose, "leg" | "rightLeg"> = { leg: [15, 66, 14, 80], rightLeg: [16, 66, 16, 82] };
const WAITING: Pose = { arm: [36, 16, 41, 36], ...DANGLING, tilt: -3 };

const POSES: Record<Mood, Pose> = {
  cheerful: WAITING,
  wary: WAITING,
  worried: { arm: [36, 32, 48, 18], ...DANGLING, tilt: 4 },
  scared: { arm: [46, 22, 52, -4], leg: [30, 58, 27, 77], rightLeg: [14, 66, 20, 81], tilt: 0 },
  glum: { arm: [32, 14, 34, 42], leg: [14, 66, 14, 82], tilt: 7 },
  overjoyed: { arm: [42, 8, 52, -18], leg: [22, 62, 36, 70], rightLeg: [32, 52, 30, 74], tilt: -6 },
};

/** Each miss fills in one more part. A solved word snaps the rope, and the man leaps free. */
export function Gallows(state: WordState): VNode {
  const mood = moodOf(state);
  const drawn = state.solved ? PARTS : PARTS - state.remaining;
  const rope = state.solved ? ROPE.cut : ROPE.hanging;
  return (
    <>
      {BEAMS.map(({ order, wood, marks }) => (
        <g key={order} class="part" data-drawn={order < drawn}>
          <path class="wood" d={wood} />
          <path class="grain" d={marks} />
        </g>
      ))}
      {mood === "glum" && <Hat at="translate(94 247) rotate(-3) scale(.85)" />}
      <g class={state.solved ? undefined : "swinging"}>
        <g class="part" data-drawn={ROPE.order < drawn}>
          <path class="rope-outline" d={rope} />
          <path class="rope" d={rope} />
          <path class="rope twists" d={rope} />
          {ROPE.order < drawn && (
            <path class="hemp" d="M149 17c0-6 9-6 9 0v23c0 6-9 6-9 0zM158 17c0-6 9-6 9 0v23c0 6-9 6-9 0z" />
          )}
        </g>
        <g transform={state.solved ? "translate(150 156)" : "translate(158 134)"}>
          <g class="figure">
            <Figure mood={mood} pose={POSES[mood]} parts={drawn - ROPE.order - 1} />
          </g>
        </g>
      </g>
      {state.solved && (
        <Sparkles
          stars={[
            [88, 92, 0.9],
            [214, 76, 1.3],
            [82, 188, 1.1],
            [222, 180, 0.9],
            [192, 58, 0.6],
          ]}
        />
      )}
    </>
  );
}
