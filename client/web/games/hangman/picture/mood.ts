export type Mood = "cheerful" | "wary" | "worried" | "scared" | "glum" | "overjoyed";

/** How a word stands, which is all that a picture shows. */
export interface Standing {
  attempts: number;
  remaining: number;
  solved?: boolean | undefined;
}

/** Spirits sink with the attempts left, and the last one is a fright. */
export function moodOf({ attempts, remaining, solved }: Standing): Mood {
  if (solved) return "overjoyed";
  if (remaining === 0) return "glum";
  if (remaining === attempts) return "cheerful";
  if (remaining === 1) return "scared";
  return remaining > attempts / 2 ? "wary" : "worried";
}
