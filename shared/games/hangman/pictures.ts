/** The drawings that can count a word's misses. They change nothing in the rules. */
export const PICTURES = ["gallows", "balloons"] as const;

export type PictureName = (typeof PICTURES)[number];
