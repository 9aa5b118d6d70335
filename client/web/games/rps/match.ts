// All that draws the game, fetched in one piece.
export { Controls, Throws } from "./controls.tsx";
export { Poster } from "./duel.tsx";
export { Hand } from "./hand.tsx";
export { Record, Rounds } from "./record.tsx";
export { Stage } from "./stage.tsx";
