import { BOT_LEVELS } from "../../shared/games/levels.ts";
import type { Reply } from "../../shared/protocol/events.ts";
import { REACTIONS } from "../../shared/protocol/reactions.ts";
import { Refusal } from "../../shared/refusal.ts";
import type { Connection } from "../connection.ts";

export interface Command {
  name: string;
  text: string;
}

export const HELP = [
  "/say TEXT     chat with the other player",
  `/react NAME   ${REACTIONS.join(", ")}`,
  "/cpu [LEVEL]  give the free seat to the CPU",
  "/claim        take the win from an opponent who stays away",
  "/resign       give up this match",
  "/quit         leave the room",
];

/** A line such as "/say well played". */
export function parseCommand(line: string): Command | undefined {
  const [, name, text = ""] = /^\/(\S*)\s*(.*)$/s.exec(line.trim()) ?? [];
  return name === undefined ? undefined : { name: name.toLowerCase(), text };
}

/** Sends a command to the server. What was typed is never quoted, since it may be a secret word. */
export async function sendCommand(connection: Connection, { name, text }: Command): Promise<Reply<object>> {
  const choice = text.toLowerCase();
  switch (name) {
    case "say":
      return text
        ? connection.chat(text)
        : new Refusal("invalid", "malformed", "Type your message after /say.");
    case "react": {
      const reaction = REACTIONS.find((each) => each === choice.replace(/\s+/, "-"));
      return reaction ? connection.react(reaction) : chooseFrom(REACTIONS);
    }
    case "cpu": {
      const level = BOT_LEVELS.find((each) => each === (choice || "normal"));
      return level ? connection.addBot(level) : chooseFrom(BOT_LEVELS);
    }
    case "claim":
      return connection.claim();
    case "resign":
      return connection.resign();
    default:
      return new Refusal("invalid", "malformed", "That is not a command here. Type /help for the list.");
  }
}

function chooseFrom(choices: readonly string[]): Refusal {
  return new Refusal("invalid", "malformed", `Choose one of: ${choices.join(", ")}.`);
}
