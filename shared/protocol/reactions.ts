export const REACTIONS = ["hello", "nice", "wow", "oops", "thinking", "good-game"] as const;

export type Reaction = (typeof REACTIONS)[number];
