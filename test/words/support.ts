import { readWordList } from "../../server/words/reader/read.ts";
import { Refusal } from "../../shared/refusal.ts";
import type { Reading } from "../../shared/words/word-list.ts";

type File = string | Uint8Array;

export const attempt = (file: File, maxEntries = 2_000) => readWordList(Buffer.from(file), maxEntries);

export function read(file: File, maxEntries?: number): Reading {
  const reading = attempt(file, maxEntries);
  if (reading instanceof Refusal) throw new Error(reading.error.message);
  return reading;
}

export function refusalOf(file: File, maxEntries?: number): string {
  const reading = attempt(file, maxEntries);
  if (!(reading instanceof Refusal)) throw new Error(`It was read: ${JSON.stringify(reading)}`);
  return reading.error.message;
}

export const wordsIn = (file: File) => read(file).words.map(({ word }) => word);
export const notesOn = (file: File) => read(file).notes.join("\n");

/** The text as a one-byte encoding saves it. */
export function encode(text: string, label: string): Uint8Array {
  const everyByte = Uint8Array.from({ length: 256 }, (_, byte) => byte);
  const characters = new TextDecoder(label).decode(everyByte, { stream: true });
  return Uint8Array.from(text, (character) => characters.indexOf(character));
}
