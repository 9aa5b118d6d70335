// All that draws the game, fetched in one piece.
export { Controls } from "./controls.tsx";
export { Poster } from "./duel.tsx";
export { Record, Rounds } from "./record.tsx";
export { Stage } from "./stage.tsx";
