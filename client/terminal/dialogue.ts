import type { Reply } from "../../shared/protocol/events.ts";
import type { RoomView } from "../../shared/protocol/views.ts";
import type { Connection, ConnectionState } from "../connection.ts";
import { hasCrowd } from "../roles.ts";
import { helpFor, sendCommand } from "./commands.ts";
import { parseCommand, type TypedCommand } from "./game.ts";
import { gameNamed } from "./games/registry.ts";
import { playsBot } from "./players.ts";
import type { Question } from "./prompt.ts";
import type { Screen } from "./screen.ts";
import { toned } from "./text.ts";

const ENDS_FOR_EVERYONE =
  "If you leave, the game ends for everyone. Type /quit to leave anyway, or press Ctrl+C to come back later.";

export type RoomTest = (room: RoomView) => boolean;

/** The questions and answers of one player in a room: how a game asks, waits and moves. Commands work throughout. */
export class Dialogue {
  readonly connection: Connection;
  readonly screen: Screen;
  /** Whether the player chose to leave, rather than just closing the program. */
  hasQuit = false;
  readonly #entered: RoomView;
  #warnedInTurn: number | undefined;

  constructor(connection: Connection, screen: Screen, room: RoomView) {
    this.connection = connection;
    this.screen = screen;
    this.#entered = room;
  }

  get room(): RoomView {
    return this.connection.state.room ?? this.#entered;
  }

  /** A crowd's game ends with its host, so they are asked to say it twice. */
  quit(): void {
    const { you, turn } = this.room;
    if (hasCrowd(this.room) && you !== null && this.#warnedInTurn !== turn) {
      this.#warnedInTurn = turn;
      this.screen.say(toned("news", ENDS_FOR_EVERYONE));
      return;
    }
    this.hasQuit = true;
    this.screen.stop();
  }

  /** Waits for other people, and takes commands meanwhile. The bot is quick, so input just waits for it. */
  async waitUntil(test: RoomTest): Promise<void> {
    while (!test(this.room)) {
      const { status, you } = this.room;
      const needsInput = you === null ? status === "finished" : status !== "playing";
      if (!playsBot(this.room)) this.screen.listen({ heard: (line) => this.#heard(line), needsInput });
      await until(this.connection, () => test(this.room) || this.room.status !== status);
      this.screen.listen(undefined);
    }
  }

  /**
   * The player's answer, trimmed, or undefined once the turn ends or the question no longer stands.
   * Commands are carried out on the way, except those that the question takes itself.
   */
  async ask(question: Question & { commands?: string[] }, stands: RoomTest): Promise<string | undefined> {
    const { turn } = this.room;
    const hasLapsed = (): boolean => this.room.turn !== turn || !stands(this.room);
    while (!hasLapsed()) {
      const lapse = new AbortController();
      const giveUp = when(this.connection, hasLapsed, () => lapse.abort());
      const line = await this.screen.ask(question, lapse.signal);
      giveUp();
      if (line === undefined) break;
      const command = this.#commandIn(line);
      if (!command || question.commands?.includes(command.name)) return line.trim();
      await this.#run(command);
    }
    return undefined;
  }

  /** Asks until `read` makes sense of an answer. Undefined if the question lapses. */
  async askFor<Value>(
    question: Question,
    stands: RoomTest,
    read: (answer: string) => Value | undefined,
  ): Promise<Value | undefined> {
    for (;;) {
      const answer = await this.ask(question, stands);
      if (answer === undefined) return undefined;
      const value = read(answer);
      if (value !== undefined) return value;
    }
  }

  /** The server's answer. A refusal is shown to the player instead. */
  async send<Answer>(request: Promise<Reply<Answer>>): Promise<Answer | undefined> {
    const reply = await request;
    if (reply.ok) return reply;
    if (this.connection.state.status !== "closed") this.screen.say(reply.error.message);
    return undefined;
  }

  /** Takes a line while nothing is asked. A piped one is kept for the next question, and a typed one is dropped. */
  #heard(line: string): boolean {
    const command = this.#commandIn(line);
    if (command) void this.#run(command);
    else if (this.screen.hasKeyboard && line.trim()) {
      this.screen.say(toned("quiet", "Nothing to answer just now. Type /help for what you can do."));
    }
    return command !== undefined || this.screen.hasKeyboard;
  }

  #commandIn(line: string): TypedCommand | undefined {
    const { game, status, you } = this.room;
    const couldBeMove =
      status === "playing" && (you !== null || hasCrowd(this.room)) && !gameNamed(game).hasQuitKeys;
    return parseCommand(!couldBeMove && /^(4|q|quit)$/i.test(line.trim()) ? "/quit" : line);
  }

  async #run(command: TypedCommand): Promise<void> {
    if (command.name === "quit") this.quit();
    else if (command.name === "help") this.screen.say(...helpFor(this.room));
    else await this.send(sendCommand(this.connection, this.room, command));
  }
}

/** Calls back once, as soon as the state passes the test. Returns the function that gives up on that. */
export function when(
  connection: Connection,
  test: (state: ConnectionState) => boolean,
  then: () => void,
): () => void {
  const look = (state: ConnectionState): void => {
    if (!test(state)) return;
    stop();
    then();
  };
  const stop = connection.subscribe(look);
  look(connection.state);
  return stop;
}

export function until(connection: Connection, test: (state: ConnectionState) => boolean): Promise<void> {
  return new Promise((resolve) => when(connection, test, resolve));
}
