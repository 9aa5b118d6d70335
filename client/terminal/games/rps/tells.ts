import type { Tell, Tells } from "../../../../shared/games/rps/tells.ts";

const MOMENTS = { any: "", win: " after a win", loss: " after a loss", draw: " after a draw" };

/** The player's habit in one sentence, or that there is none. */
export function tellSentence({ tell }: Tells): string {
  if (tell === "too few throws") return "Your matches here are too short to show a habit yet.";
  if (tell === "none") return "No habit shows in all your matches here so far.";
  return `You have a habit: in all your matches here, you ${deedOf(tell)} ${tell.count} times out of ${tell.total}.`;
}

function deedOf(tell: Tell): string {
  switch (tell.kind) {
    case "favours":
      return `threw ${tell.throw}`;
    case "avoids":
      return `stayed away from ${tell.throw}`;
    case "cycles":
      return `kept to the order ${tell.direction === "forwards" ? "rock, paper, scissors" : "rock, scissors, paper"}`;
    case "repeats":
      return `threw the same again${MOMENTS[tell.after]}`;
    case "switches":
      return `changed your throw${MOMENTS[tell.after]}`;
    case "copies":
      return "copied the other player's last throw";
    case "counters":
      return "threw what beats the other player's last throw";
  }
}
