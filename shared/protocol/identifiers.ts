/** No vowels, so that a code spells nothing, and none of 0/O, 1/I/L, 2/Z, 5/S or 8/B. */
export const CODE_ALPHABET = "CDFGHJKMNPQRTVWXY34679";
export const CODE_LENGTH = 6;

/** Wider than the alphabet: a mistyped code is a room not found, rather than a malformed request. */
export const CODE_PATTERN = /^[A-Za-z0-9]{6}$/;

/** A link's `?pass=` shows that its code was given, not guessed. It is this many hexadecimal digits. */
export const PASS_LENGTH = 12;

export const TOKEN_PATTERN = /^[A-Za-z0-9_-]{21,128}$/;

/** Tells an old or mistyped key from a room's own. It leaves 48 of the key's 64 bits to guess. */
export function checksumOf(key: string): number {
  return [...key].reduce((sum, character) => (sum * 31 + character.charCodeAt(0)) % 65_521, 0);
}
