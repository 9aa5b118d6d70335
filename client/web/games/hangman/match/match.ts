// All that draws the game, fetched in one piece.
export { Controls } from "./controls.tsx";
export { Keyboard } from "./keyboard.tsx";
export { Poster } from "./poster.tsx";
export { Record, Rounds } from "./record.tsx";
export { Stage } from "./stage.tsx";
export { useTypedLetters } from "./typing.ts";
