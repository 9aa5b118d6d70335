import type { ComponentChildren, VNode } from "preact";
import { Hat, Head, type Mood } from "./head.tsx";

/** A limb on the right as a curve: the point that it bends towards, and its end. The left is its mirror image. */
export type Limb = [bendX: number, bendY: number, endX: number, endY: number];

export interface Pose {
  arm: Limb;
  leg: Limb;
  /** Given where it does not mirror the left. */
  rightLeg?: Limb;
  /** How far the head leans, in degrees. */
  tilt: number;
}

/** Head, body, two arms and two legs. */
export const FIGURE_PARTS = 6;

const OPEN_GLOVE =
  "M-6-3c-5-2-9-6-12-10-3-5 3-9 7-5l2 2-2-10c-1-6 7-8 8-2l1 6v-7c0-6 9-6 9 0l-1 8 2-5c2-5 10-3 8 3L12-12q-2 7-6 9z";
const FIST = "M-6-3c-9-4-9-22 1-23h11c10 1 9 19 0 23zM3-20h8M3-13h8M-10-14q8 0 8-7";
const CUFF = "M-8-4h16c4 0 4 7 0 7H-8c-4 0-4-7 0-7z";
const SHOE = "M-8-1h15c14-5 23 3 21 12q-1 4-6 4H-5q-5 0-5-5z";

interface FigureProps {
  mood: Mood;
  pose: Pose;
  /** How many parts are drawn. The rest are shadows. */
  parts?: number;
  /** The right arm, if its fist holds something. */
  holding?: Limb;
}

/** The little man, drawn around his neck, in the guesser's colour. Once he has lost, his hat is off. */
export function Figure({ mood, pose, parts = FIGURE_PARTS, holding }: FigureProps): VNode {
  const part = (index: number, drawing: ComponentChildren, isLeft?: boolean): VNode => (
    <g transform={isLeft ? "scale(-1 1)" : undefined}>
      <g class="part" data-drawn={index < parts}>
        {drawing}
      </g>
    </g>
  );
  return (
    <>
      {part(4, <Leg limb={pose.leg} />, true)}
      {part(5, <Leg limb={pose.rightLeg ?? pose.leg} />)}
      {part(2, <Arm limb={pose.arm} />, true)}
      {part(3, <Arm limb={holding ?? pose.arm} isHolding={holding !== undefined} />)}
      {part(
        1,
        <>
          <path class="cloth" d="M-15-3h30c9 11 13 31 10 48q-25 11-50 0c-3-17 1-37 10-48z" />
          <path class="stripes" d="M-21 15q21 7 42 0M-24 31q24 8 48 0" />
        </>,
      )}
      {part(
        0,
        <g transform={`rotate(${pose.tilt}) translate(0 -27)`}>
          <Head mood={mood} />
          {mood !== "glum" && <Hat at="translate(-10 -30) rotate(-17)" />}
        </g>,
      )}
    </>
  );
}

/** Moves to a limb's end, and turns so that up is the way that it points. */
function tipOf([bendX, bendY, endX, endY]: Limb, turn = 0): string {
  const degrees = (Math.atan2(endX - bendX, bendY - endY) * 180) / Math.PI;
  return `translate(${endX} ${endY}) rotate(${degrees + turn})`;
}

function Arm({ limb, isHolding }: { limb: Limb; isHolding?: boolean }): VNode {
  const curve = `M13 8Q${limb}`;
  return (
    <g class={isHolding ? "limb" : "limb waving"}>
      <path class="outline" d={curve} />
      <path class="sleeve" d={curve} />
      <path class="sleeve bands" d={curve} />
      <g transform={tipOf(limb)}>
        <path d={isHolding ? FIST : OPEN_GLOVE} />
        <path d={CUFF} />
      </g>
    </g>
  );
}

function Leg({ limb }: { limb: Limb }): VNode {
  const curve = `M12 44Q${limb}`;
  return (
    <g class="limb kicking">
      <path class="outline" d={curve} />
      <path class="trouser-leg" d={curve} />
      <path class="gold" transform={tipOf(limb, 180)} d={SHOE} />
    </g>
  );
}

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
