import { createCipheriv, hash } from "node:crypto";

const BLOCK = Buffer.alloc(4_096);

/** Numbers in [0, 1) that depend on the seed alone: a cipher's key stream, so they have no pattern to learn. */
export function seededRandom(seed) {
  const stream = createCipheriv("aes-256-ctr", hash("sha256", String(seed), "buffer"), Buffer.alloc(16));
  let bytes = BLOCK;
  let at = bytes.length;
  return () => {
    if (at === bytes.length) [bytes, at] = [stream.update(BLOCK), 0];
    at += 4;
    return bytes.readUInt32LE(at - 4) / 2 ** 32;
  };
}
