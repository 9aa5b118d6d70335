import { sound } from "./storage.ts";

/** Each tune's notes, in hertz. */
const TUNES = {
  turn: [659, 880],
  good: [784, 1047],
  bad: [247, 196],
  won: [523, 659, 784, 1047, 784, 1047],
  lost: [392, 330, 262],
};

export type Tune = keyof typeof TUNES;

const NOTE_SECONDS = 0.1;

let speaker: AudioContext | undefined;

export function play(tune: Tune): void {
  // Browsers hold back a page's sounds until it is touched, and would then play them all at once.
  if (sound.peek() === "off" || navigator.userActivation?.hasBeenActive === false) return;
  speaker ??= new AudioContext();
  void speaker.resume();
  for (const [index, frequency] of TUNES[tune].entries()) {
    const start = speaker.currentTime + index * NOTE_SECONDS;
    const end = start + 3 * NOTE_SECONDS;
    const note = new OscillatorNode(speaker, { type: "triangle", frequency });
    const volume = new GainNode(speaker);
    volume.gain.setValueAtTime(0.12, start).exponentialRampToValueAtTime(0.001, end);
    note.connect(volume).connect(speaker.destination);
    note.start(start);
    note.stop(end);
  }
}
