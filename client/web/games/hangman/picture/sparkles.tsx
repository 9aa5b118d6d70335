import type { VNode } from "preact";

const SPARKLE = "M0-11Q2-2 11 0 2 2 0 11-2 2-11 0-2-2 0-11z";

/** Stars that spring up around a solved word's picture, each given by its place and size. */
export function Sparkles({ stars }: { stars: [x: number, y: number, size: number][] }): VNode {
  return (
    <>
      {stars.map(([x, y, size], index) => (
        <g key={index} transform={`translate(${x} ${y}) scale(${size})`}>
          <path class="sparkle" d={SPARKLE} style={{ "--order": index }} />
        </g>
      ))}
    </>
  );
}
