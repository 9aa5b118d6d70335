import { sound } from "./storage.ts";

/** Each tune's notes, in hertz. */
const TUNES = {
  turn: [659, 880],
  call: [784, 988, 1175, 784, 988, 1175],
  good: [784, 1047],
  bad: [247, 196],
  won: [523, 659, 784, 1047, 784, 1047],
  lost: [392, 330, 262],
};

export type Tune = keyof typeof TUNES;

const NOTE_SECONDS = 0.1;

let audio: AudioContext | undefined;

/** Safari starts audio only from a tap or a key, and the first chime may come long after one. */
export function startAudioOnFirstTap(): void {
  const start = (): void => {
    if (sound.peek() === "off") return;
    audio ??= new AudioContext();
    // A phone suspends it again whenever the page is put away.
    if (audio.state !== "running") void audio.resume();
  };
  for (const gesture of ["click", "keydown"]) addEventListener(gesture, start);
}

export function play(tune: Tune): void {
  // Before the first tap a browser would hold sounds back, and then play them all at once.
  if (!audio || sound.peek() === "off") return;
  for (const [index, frequency] of TUNES[tune].entries()) {
    const start = audio.currentTime + index * NOTE_SECONDS;
    const end = start + 3 * NOTE_SECONDS;
    const note = new OscillatorNode(audio, { type: "triangle", frequency });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.12, start).exponentialRampToValueAtTime(0.001, end);
    note.connect(volume).connect(audio.destination);
    note.start(start);
    note.stop(end);
  }
}
