import { sha256 } from "@noble/hashes/sha2.js";
import { utf8ToBytes } from "@noble/hashes/utils.js";

const ROUNDS = 8;

/**
 * Where one place lands when `size` places are shuffled by a key, found without shuffling the rest.
 * A Feistel network shuffles the smallest square that holds them, and is run again from any landing beyond them.
 */
export function shuffledPlace(place: number, size: number, key: string): number {
  const side = Math.ceil(Math.sqrt(size));
  let row = Math.floor(place / side);
  let column = place % side;
  for (let round = 0; round < ROUNDS; round++) {
    [row, column] = [column, (row + scramble(`${key}:${round}:${column}`)) % side];
  }
  const landing = row * side + column;
  return landing < size ? landing : shuffledPlace(landing, size, key);
}

/** A whole number that cannot be foreseen without the text. */
function scramble(text: string): number {
  return sha256(utf8ToBytes(text))
    .subarray(0, 4)
    .reduce((number, byte) => number * 256 + byte, 0);
}
