import { readList } from "../../server/hangman/reader/read.ts";
import { noWordsMessage } from "../../server/hangman/reader/thread.ts";
import { refuse } from "../../shared/protocol/refusals.ts";

/** The reading, or the message that it is refused with. */
export async function attempt(file, choices = {}, maxEntries = 2_000) {
  const preview = await readList({ bytes: Buffer.from(file), maxEntries, choices });
  if (typeof preview === "string") return refuse(preview, { limit: maxEntries }).error.message;
  return preview.reading.words.length > 0 ? preview.reading : noWordsMessage(preview.reading);
}

export async function read(file, choices = {}, maxEntries = 2_000) {
  const reading = await attempt(file, choices, maxEntries);
  if (typeof reading === "string") throw new Error(reading);
  return reading;
}

export async function refusalOf(file, choices = {}) {
  const reading = await attempt(file, choices);
  if (typeof reading !== "string") throw new Error(`It was read: ${JSON.stringify(reading)}`);
  return reading;
}

export const wordsIn = async (file, choices = {}) =>
  (await read(file, choices)).words.map(({ word }) => word);
export const notesOn = async (file) => (await read(file)).notes.join("\n");

/** The text as a one-byte encoding saves it. */
export function encode(text: string, label: string): Uint8Array {
  const everyByte = Uint8Array.from({ length: 256 }, (_, byte) => byte);
  const characters = new TextDecoder(label).decode(everyByte, { stream: true });
  return Uint8Array.from(text, (character) => characters.indexOf(character));
}
