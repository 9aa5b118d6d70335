import type { VNode } from "preact";
import "./alarm-clock.css";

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
