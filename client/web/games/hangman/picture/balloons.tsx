import type { VNode } from "preact";
import { Figure, type Limb, type Pose, Sparkles } from "./figure.tsx";
import { Hat, type Mood, moodOf, type WordState } from "./head.tsx";

const BALLOON = "M0-22c26 0 26 36 0 44l4 5h-8l4-5c-26-8-26-44 0-44z";
const BURST = "M0-24 5-9l14-9-7 14 15 5-16 4 7 15L4 10-2 26-6 10l-15 8 9-14-15-6 16-4-6-14 12 10z";
const DUCK = "M-15-6q5 4 12 2c-8-15 14-21 14-7q0 5-3 7c8 13-24 20-23-2z";

/** Where the strings meet, in his right fist. */
const GRIP = { x: 134, y: 116 };
const HOLDING: Limb = [50, 4, 48, -40];

/** How far he sinks between the first miss and the last. */
const SINKING = 20;

const POSES: Record<Mood, Pose> = {
  cheerful: { arm: [40, 24, 52, 6], leg: [16, 62, 28, 74], rightLeg: [20, 62, 14, 78], tilt: -8 },
  wary: { arm: [36, 14, 44, 32], leg: [14, 62, 20, 77], rightLeg: [18, 62, 14, 78], tilt: -8 },
  worried: { arm: [36, 30, 50, 22], leg: [32, 54, 22, 70], rightLeg: [14, 60, 22, 73], tilt: -10 },
  scared: { arm: [46, 22, 53, -4], leg: [44, 44, 24, 64], rightLeg: [30, 40, 40, 58], tilt: -6 },
  overjoyed: { arm: [44, 10, 55, -14], leg: [22, 62, 38, 68], rightLeg: [32, 52, 30, 74], tilt: -10 },
  glum: { arm: [36, 24, 50, 6], leg: [28, 56, 50, 56], tilt: 5 },
};

/** A balloon for each attempt holds the man above a duck pond. Each miss pops one. */
export function Balloons(state: WordState): VNode {
  const { attempts, remaining, solved } = state;
  const mood = moodOf(state);
  const sunk = solved ? 0 : SINKING * (1 - remaining / attempts);
  return (
    <>
      <path
        class="water"
        d="M22 262c-8-15 40-18 70-16 40-6 134-4 128 14-2 15-70 17-104 15-40 3-88 0-94-13z"
      />
      <path class="ripples" d="M44 260q8 4 16 0m86 6q9 4 18 0m-70 0h14" />
      {mood === "glum" ? (
        <Soaked />
      ) : (
        <>
          <Duck at="translate(192 250) scale(-1 1)" />
          <g class="sinking" style={{ transform: `translateY(${sunk}px)` }}>
            <g class="floating">
              <Bunch attempts={attempts} remaining={remaining} />
              <g transform="translate(96 157) scale(.78)">
                <Figure mood={mood} pose={POSES[mood]} holding={HOLDING} />
              </g>
            </g>
          </g>
        </>
      )}
      {solved && (
        <Sparkles
          stars={[
            [28, 96, 1.1],
            [186, 150, 1.3],
            [36, 206, 0.8],
            [164, 200, 0.8],
            [214, 116, 0.7],
          ]}
        />
      )}
    </>
  );
}

function Bunch({ attempts, remaining }: WordState): VNode {
  const bunch = bunchOf(attempts);
  const whole = bunch.filter(({ rank }) => rank <= remaining);
  const popped = bunch.find(({ rank }) => rank === remaining + 1);
  const at = ({ x, y, size }: Balloon): string => `translate(${x} ${y}) rotate(${x / 4}) scale(${size})`;
  return (
    <g transform={`translate(${GRIP.x} ${GRIP.y})`}>
      <path
        class="strings"
        d={whole.map(({ x, y }) => `M${x} ${y}Q${x * 0.7} ${y / 2} 0 0q3 14-2 22`).join("")}
      />
      {whole.map((place) => (
        <g key={place.rank} class="balloon" transform={at(place)}>
          <path d={BALLOON} fill={place.colour} />
          <path class="shine" d="M-12-6q1-7 7-9" />
        </g>
      ))}
      {popped && (
        <g key={popped.rank} transform={at(popped)}>
          <path class="burst" d={BURST} fill={popped.colour} />
        </g>
      )}
    </g>
  );
}

/** With no balloon left he sits in the pond, and the duck takes his hat's place. */
function Soaked(): VNode {
  return (
    <>
      <path
        class="water splash"
        d="M40 176c-22-4-22-22-12-21 7 1 11 10 12 21zM202 174c22-6 20-23 10-21-7 2-10 10-10 21zM68 156c-14-7-12-20-4-18 5 2 5 10 4 18zM174 152c13-8 10-20 3-18-6 3-5 10-3 18z"
      />
      <g class="falling">
        <g transform="translate(120 204)">
          <Figure mood="glum" pose={POSES.glum} />
        </g>
        <Duck at="translate(116 138) rotate(5) scale(1.2)" />
      </g>
      <Hat at="translate(206 262) rotate(8) scale(.7)" />
    </>
  );
}

function Duck({ at }: { at: string }): VNode {
  return (
    <g class="duck" transform={at}>
      <path class="beak" d="M9-14q11 0 9 3t-9 3z" />
      <path class="gold" d={DUCK} />
      <path class="line" d="M5-12h.1M-7 1q4 4 8 0" />
    </g>
  );
}

/** For each number of attempts, the balloons in each row of the bunch, from the top. */
const BUNCHES = ["1", "2", "21", "121", "32", "321", "232", "341", "342", "343", "452", "453"];

const COLOURS = ["var(--gold)", "var(--coral)", "var(--sky)", "var(--mint)", "var(--lilac)"];

/** A balloon, measured from where the strings meet. */
export interface Balloon {
  x: number;
  y: number;
  size: number;
  colour: string | undefined;
  /** It is drawn while at least this many attempts remain. The outermost pop first. */
  rank: number;
}

/** From back to front. A row droops at its ends, and fewer rows have larger balloons. */
export function bunchOf(count: number): Balloon[] {
  const rows = [...(BUNCHES[count - 1] ?? "")].map(Number);
  const size = [1.55, 1.28, 1][rows.length - 1] ?? 1;
  const places = rows.flatMap((length, row) =>
    Array.from({ length }, (_, column) => {
      const across = column - (length - 1) / 2;
      const up = rows.length - 1 - row;
      return { x: across * 39 * size, y: -19 - (22 + up * 28 - across ** 2 * 3.5) * size };
    }),
  );
  const inwards = places.toSorted((a, b) => Math.hypot(2 * a.x, a.y) - Math.hypot(2 * b.x, b.y));
  return places.map((place, index) => ({
    ...place,
    size,
    colour: COLOURS[index % COLOURS.length],
    rank: inwards.indexOf(place) + 1,
  }));
}
