// All that draws the game, fetched in one piece.
export { Ballot, Controls } from "./controls.tsx";
export { Record, Rounds } from "./record.tsx";
export { Poster, Stage } from "./stage.tsx";
