// What only a match needs, fetched in one piece.
export { Controls } from "./controls.tsx";
export { Record, Rounds } from "./record.tsx";
export { Stage } from "./stage.tsx";
