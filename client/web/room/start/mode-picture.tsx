import type { VNode } from "preact";

/** Guests take turns in a line, or play as one crowd. */
export type Mode = "line" | "crowd";

type Figure = [x: number, y: number, size: number, colour: string];

/** From the back to the front. The last wears the crown. */
const FIGURES: Record<Mode, Figure[]> = {
  line: [
    [16, 58, 0.6, "chalk"],
    [32, 58, 0.7, "mint"],
    [51, 57, 0.8, "sky"],
    [92, 50, 1.15, "coral"],
  ],
  crowd: [
    [26, 34, 0.65, "mint"],
    [48, 32, 0.65, "chalk"],
    [16, 60, 0.75, "chalk"],
    [58, 60, 0.75, "mint"],
    [37, 62, 0.8, "sky"],
    [96, 52, 1.1, "coral"],
  ],
};

export function ModePicture({ mode }: { mode: Mode }): VNode {
  return (
    <svg
      class="mode-picture"
      viewBox="0 0 120 90"
      stroke="var(--night)"
      stroke-width="2.4"
      aria-hidden="true"
    >
      {FIGURES[mode].map(([x, y, size, colour], index, all) => (
        <g key={index} transform={`translate(${x} ${y}) scale(${size})`}>
          <path d="M-15 27c-2-25 32-25 30 0z" fill={`var(--${colour})`} />
          <circle r="12" fill="var(--chalk)" />
          <path d="M-4-2v1m8-1v1m-8 5q4 3 8 0" fill="none" />
          {mode === "line" && index === all.length - 1 && (
            <path d="M-9-10l-3-14 7 5 5-8 5 8 7-5-3 14z" fill="var(--gold)" />
          )}
        </g>
      ))}
    </svg>
  );
}
