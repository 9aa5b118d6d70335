import type { VNode } from "preact";

const SPEAKER = "M4 9v6h4l5 4V5L8 9z";
const EYE = "M2 12q10-14 20 0-10 14-20 0zM12 10a2 2 0 1 0 0 4 2 2 0 1 0 0-4";

const PATHS = {
  sound: `${SPEAKER}M17 9q2 3 0 6M20 6q4 6 0 12`,
  silent: `${SPEAKER}M17 10l4 4m0-4-4 4`,
  eye: EYE,
  hidden: `${EYE}M4 20 20 4`,
  theme: "M20 14A8 8 0 1 1 10 4a6.5 6.5 0 0 0 10 10z",
  language: "M12 3a9 9 0 1 0 .1 0c-5 5-5 13 0 18 5-5 5-13 0-18M3 12h18",
  cup: "M7 4h10v6c0 7-10 7-10 0zM7 6H3q0 6 4 6M17 6h4q0 6-4 6M12 16v4M8 20h8",
  menu: "M4 7h16M4 12h16M4 17h16",
  close: "M6 6l12 12M18 6 6 18",
  check: "M5 13l5 5 9-11",
  next: "M9 6l6 6-6 6",
  lock: "M6 11h12v9H6zM9 11V7a3 3 0 0 1 6 0v4",
  options: "M4 8h16M4 16h16M9 5v6M15 13v6",
  balloons: "M8 2c7 0 6 9 0 12C2 11 1 2 8 2zM16 5c8 0 6 9 1 11l-3-3M8 14l4 8 5-6",
  picture: "M4 5h16v14H4zM4 17l5-6 5 5 2-2 4 4M15.5 9h.1",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): VNode {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
