import type { Reply } from "../../shared/protocol/events.ts";
import type { Refusal } from "../../shared/protocol/refusal.ts";
import type { RoomView } from "../../shared/protocol/views.ts";
import type { Connection } from "../connection.ts";

export interface TypedCommand {
  name: string;
  text: string;
}

/** Something that can be typed at any question, after a slash. */
export interface Command {
  /** Its name, and whatever is typed after that. */
  usage: string;
  meaning: string;
  /** Where the help lists it, if not everywhere. The server judges where it works. */
  suits?(room: RoomView): boolean;
  send(connection: Connection, text: string, room: RoomView): Promise<Reply<object>> | Refusal;
}

/** A line such as "/say well played". */
export function parseCommand(line: string): TypedCommand | undefined {
  const [, name, text = ""] = /^\/(\S*)\s*(.*)$/s.exec(line.trim()) ?? [];
  return name === undefined ? undefined : { name: name.toLowerCase(), text };
}
