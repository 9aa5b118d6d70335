import type { VNode } from "preact";

export type Mood = "cheerful" | "wary" | "worried" | "scared" | "glum" | "overjoyed";

/** How a word stands, which is all that a picture shows. */
export interface WordState {
  attempts: number;
  remaining: number;
  solved?: boolean | undefined;
}

/** The mood gets worse as the attempts run out. */
export function moodOf({ attempts, remaining, solved }: WordState): Mood {
  if (solved) return "overjoyed";
  if (remaining === 0) return "glum";
  if (remaining === attempts) return "cheerful";
  if (remaining === 1) return "scared";
  return remaining > attempts / 2 ? "wary" : "worried";
}

interface Expression {
  /** Eyebrows, closed eyes and a closed mouth. */
  lines: string;
  /** How far the moustache hangs, in degrees. */
  droop: number;
  /** Where open eyes look, from their middle. */
  gaze?: [number, number];
  openMouth?: string;
  tongue?: string;
  /** Where a drop of sweat or a tear hangs. */
  drop?: [number, number];
}

const EXPRESSIONS: Record<Mood, Expression> = {
  cheerful: { droop: 0, lines: "M-7 20q7 6 14 0M-17-14q5-4 10-1M17-14q-5-4-10-1", gaze: [1, 0] },
  wary: { droop: 17, lines: "M-16-13h10M7-15q6-3 12 0M-4 22h8", gaze: [2.5, 1.5] },
  worried: {
    droop: 26,
    lines: "M-18-11q7 0 11-4M18-11q-7 0-11-4M-7 24q3-4 5-2t4 0 5 1",
    gaze: [0, 2.5],
    drop: [29, -17],
  },
  scared: {
    droop: -4,
    lines: "M-20-13q7 0 11-4M20-13q-7 0-11-4",
    gaze: [0, -0.5],
    openMouth: "M-7 26c-2-12 16-12 14 0q-7 2-14 0z",
    drop: [32, -19],
  },
  glum: { droop: 42, lines: "M-19-7l13-5M19-7 6-12M-5 25q5-5 10 0", gaze: [0, 1.5] },
  overjoyed: {
    droop: -10,
    lines: "M-18-3q6-11 12 0M18-3q-6-11-12 0",
    openMouth: "M-13 13h26c-1 19-25 19-26 0z",
    tongue: "M-6 24q6-7 12 0q-6 4-12 0z",
  },
};

const WHISKER = "M0-1c8-6 12 3 17 1q3-1 4-4c3 12-13 15-21 7z";

/** A head, drawn around its own middle. */
export function Head({ mood }: { mood: Mood }): VNode {
  const { lines, droop, gaze, openMouth, tongue, drop } = EXPRESSIONS[mood];
  return (
    <>
      <path d="M-31-4c-13-5-13 16 0 14M31-4c13-5 13 16 0 14" />
      <path d="M0-31c20 0 31 13 32 29 4 22-12 33-32 33s-36-11-32-33c1-16 12-29 32-29z" />
      <path
        class="wood"
        d="M-32-5c-3-20 12-29 26-28-1-9 8-13 13-10-3 2-3 6-2 9 4-6 12-6 15-2-4 0-6 3-7 5 13 2 21 13 19 26q-7-5-9-16-18 6-43-1-3 11-12 17z"
      />
      <path class="blush" d="M-23 6h1M23 6h-1" />
      {gaze && (
        <g class="eyes">
          {[-11, 11].map((x) => (
            <g key={x} transform={`translate(${x} -4)`}>
              <ellipse class="white" rx="7.5" ry="9" />
              <ellipse class="pupil" cx={gaze[0]} cy={gaze[1]} rx="4.2" ry="6.4" />
              <circle class="glint" cx={gaze[0] + 1.3} cy={gaze[1] - 2.6} r="1.6" />
            </g>
          ))}
        </g>
      )}
      <path class="line" d={lines} />
      {openMouth && <path class="mouth" d={openMouth} />}
      {tongue && <path class="tongue" d={tongue} />}
      {[-1, 1].map((side) => (
        <path
          key={side}
          class="wood moustache"
          transform={`translate(0 9) scale(${side} 1) rotate(${droop})`}
          d={WHISKER}
        />
      ))}
      <ellipse class="nose" cy="6" rx="5" ry="4.2" />
      {drop && <path class="drop" d={`M${drop}c-9 11-3 14 0 14s9-3 0-14z`} />}
    </>
  );
}

/** A straw boater, drawn around the middle of its brim. */
export function Hat({ at }: { at: string }): VNode {
  return (
    <g transform={at}>
      <g class="hat">
        <path class="gold" d="M-19 0l1-18q18-6 36 0l1 18z" />
        <path class="cloth" d="M-19 0v-9q19-4 38 0v9z" />
        <path class="gold" d="M-29-2q29-6 58 0c5 1 4 7-1 7q-28-4-56 0c-5 0-6-6-1-7z" />
      </g>
    </g>
  );
}
