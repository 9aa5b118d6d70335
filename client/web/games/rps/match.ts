// All that draws the game, fetched in one piece.
export { Controls, Throws } from "./controls.tsx";
export { ChoiceIcon } from "./hand.tsx";
export { Record, Rounds } from "./record.tsx";
export { Poster, Stage } from "./stage.tsx";
