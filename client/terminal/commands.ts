import type { Reply } from "../../shared/protocol/events.ts";
import type { Refusal } from "../../shared/protocol/refusal.ts";
import { refuse } from "../../shared/protocol/refusals.ts";
import type { MatchOptions, RoomView } from "../../shared/protocol/views.ts";
import { BOT_LEVELS, REACTIONS } from "../../shared/protocol/views.ts";
import type { Connection } from "../connection.ts";
import { hasCrowd, isGroup, isHost, isMember, isUnhurried } from "../roles.ts";
import { type Command, parseCommand, type TypedCommand } from "./game.ts";
import { GAME_NAMES, gameNamed, isGame } from "./games/registry.ts";
import { peopleIn } from "./players.ts";

const USAGE_WIDTH = 14;

const COMMANDS: Command[] = [
  {
    usage: "/say TEXT",
    meaning: "chat with the other player",
    send: (connection, text) => (text ? connection.chat(text) : mistyped("Type your message after /say.")),
  },
  {
    usage: "/react NAME",
    meaning: REACTIONS.join(", "),
    send(connection, text) {
      const reaction = REACTIONS.find((each) => each === text.toLowerCase().replace(/\s+/, "-"));
      return reaction ? connection.react(reaction) : chooseFrom(REACTIONS);
    },
  },
  {
    usage: "/play GAME",
    meaning: `offer the next match: ${GAME_NAMES.join(" or ")}, then any options, as in turnSeconds=30`,
    send: propose,
  },
  {
    usage: "/accept",
    meaning: "play the match that is on offer",
    suits: ({ proposal, line }) => proposal !== undefined && !line,
    send: (connection, _, { proposal }) =>
      proposal ? connection.accept() : mistyped("Nothing is on offer just now."),
  },
  {
    usage: "/cpu [LEVEL]",
    meaning: "give the free seat to the CPU",
    send(connection, text) {
      const level = BOT_LEVELS.find((each) => each === (text.toLowerCase() || "normal"));
      return level ? connection.addBot(level) : chooseFrom(BOT_LEVELS);
    },
  },
  {
    usage: "/crowd",
    meaning: "give the free seat to everyone watching, who vote on each move",
    suits: ({ seats, line }) => seats.includes(null) && !line,
    send: (connection) => connection.addCrowd(),
  },
  {
    usage: "/close",
    meaning: "close the crowd's vote early",
    suits: (room) => hasCrowd(room) && isMember(room),
    send: (connection) => connection.closeVote(),
  },
  {
    usage: "/pause",
    meaning: "hold the votes, the clocks and the line",
    suits: (room) => isGroup(room) && isHost(room) && !room.paused,
    send: (connection) => connection.configure({ paused: true }),
  },
  {
    usage: "/resume",
    meaning: "let the game go on",
    suits: (room) => isHost(room) && room.paused === true,
    send: (connection) => connection.configure({ paused: false }),
  },
  {
    usage: "/take-over",
    meaning: "become the host, once the host has been away for a minute",
    suits: ({ takeOverInMs }) => takeOverInMs !== undefined,
    send: (connection) => connection.takeOver(),
  },
  {
    usage: "/name NAME",
    meaning: "go by another name in this room",
    suits: ({ renamed }) => renamed === true,
    send: rename,
  },
  {
    usage: "/queue [NAME]",
    meaning: "join the line for a turn",
    suits: (room) => room.line !== undefined && !isMember(room),
    send: (connection, text, { code }) => connection.queue(code, { name: text || undefined }),
  },
  {
    usage: "/finish",
    meaning: "end the evening",
    suits: ({ owner }) => owner === true,
    send: (connection) => connection.finish(),
  },
  {
    usage: "/call-off",
    meaning: "end the match with nobody losing, once you have waited 5 minutes for a move",
    suits: isUnhurried,
    send: (connection) => connection.callOff(),
  },
  {
    usage: "/claim",
    meaning: "take the win from an opponent who has stopped playing",
    send: (connection) => connection.claim(),
  },
  {
    usage: "/remove",
    meaning: "free the other seat, with no result; the host of a line can add anyone's name",
    send: remove,
  },
  {
    usage: "/lock",
    meaning: "lock the room with a new link",
    suits: (room) => isHost(room) && !room.public,
    send: (connection) => connection.configure({ newKey: true }),
  },
  { usage: "/resign", meaning: "give up this match", send: (connection) => connection.resign() },
];

export function helpFor(room: RoomView): string[] {
  const suited = commandsIn(room).filter(({ suits }) => suits?.(room) ?? true);
  return [...suited, { usage: "/quit", meaning: "leave the room" }].map(
    ({ usage, meaning }) => usage.padEnd(USAGE_WIDTH) + meaning,
  );
}

/** Sends a command to the server. What was typed is never quoted, since it may be a secret word. */
export async function sendCommand(
  connection: Connection,
  room: RoomView,
  { name, text }: TypedCommand,
): Promise<Reply<object>> {
  const command = commandsIn(room).find(({ usage }) => parseCommand(usage)?.name === name);
  return (
    command?.send(connection, text, room) ?? mistyped("That is not a command here. Type /help for the list.")
  );
}

function commandsIn(room: RoomView): Command[] {
  return [...(gameNamed(room.game).commands ?? []), ...COMMANDS];
}

/** Reads "hangman rounds=3 exact". The server judges the values. */
function propose(connection: Connection, text: string, room: RoomView): Promise<Reply> | Refusal {
  const [typedGame = "", ...settings] = text.split(/\s+/);
  const game = typedGame.toLowerCase();
  if (!isGame(game)) return chooseFrom(GAME_NAMES.map((each) => `/play ${each}`));
  const names = [...gameNamed(game).options, "turnSeconds"];
  const options: MatchOptions = {};
  for (const setting of settings) {
    const [typedName = "", value = "true"] = setting.split("=");
    const name = names.find((each) => each.toLowerCase() === typedName.toLowerCase());
    if (!name) return mistyped(`Give each option as NAME=VALUE, from: ${names.join(", ")}.`);
    Object.assign(options, { [name]: /^(true|false|0|[1-9]\d*)$/.test(value) ? JSON.parse(value) : value });
  }
  return connection.propose(game, options, { keep: isGroup(room) });
}

function rename(connection: Connection, name: string, room: RoomView): Promise<Reply> | Refusal {
  if (!isMember(room)) return refuse("not_seated");
  if (!name) return mistyped("Type your name after /name.");
  return room.line ? connection.queue(room.code, { name }) : connection.join(room.code, { name });
}

function remove(connection: Connection, name: string, room: RoomView): Promise<Reply> | Refusal {
  if (!name) return connection.remove();
  if (!room.line) return mistyped("Here /remove takes no name: it frees the other seat.");
  // Of two with one name, the later to come is the likelier to be unwanted.
  const person = peopleIn(room).findLast(
    (each) => each.name.toLowerCase() === name.toLowerCase() && each.id !== room.yourId,
  );
  return person ? connection.remove(person.id) : mistyped("Nobody else here has that name.");
}

function chooseFrom(choices: readonly string[]): Refusal {
  return mistyped(`Choose one of: ${choices.join(", ")}.`);
}

function mistyped(advice: string): Refusal {
  return refuse("malformed", undefined, advice);
}
