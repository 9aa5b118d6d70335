import { clearScreenDown, createInterface, cursorTo, type Interface, moveCursor } from "node:readline";
import { Writable } from "node:stream";
import { render } from "./text.ts";

export interface Question {
  text: string;
  /** The answer is never shown. */
  secret?: boolean | undefined;
  /** The command goes on without an answer, even once piped input has run out. */
  isOptional?: boolean | undefined;
}

/** The last line of the screen, where the player types. */
export interface Prompt {
  readonly reader: Interface;
  show(question: Question): void;
  /** Makes way for other output. */
  hide(): void;
  /** The line that was being typed has been entered. */
  entered(question: Question, answer: string): void;
  /** Forgets a half-typed answer to a question that has lapsed. */
  discard(): void;
}

/** What is shown of an answer that the player did not type in view. */
export function echoOf({ secret }: Question, answer: string): string {
  return render([secret ? "" : answer]);
}

/** For piped input. Answers are echoed, so that the output reads as it would on a terminal. */
export class PipedPrompt implements Prompt {
  readonly reader = createInterface({ input: process.stdin, crlfDelay: Number.POSITIVE_INFINITY });

  show({ text }: Question): void {
    process.stdout.write(text);
  }

  hide(): void {
    process.stdout.write("\n");
  }

  entered(question: Question, answer: string): void {
    process.stdout.write(echoOf(question, answer));
  }

  discard(): void {}
}

/** For a keyboard. Keys show only at a question that is not secret, so a word typed early stays hidden too. */
export class KeyboardPrompt implements Prompt {
  readonly reader: Interface;
  readonly #display = process.stdout.isTTY ? process.stdout : process.stderr;
  #showsKeys = false;

  constructor() {
    const output = new Writable({
      write: (chunk: Buffer, _encoding, done) => {
        if (this.#showsKeys) this.#display.write(chunk);
        done();
      },
    });
    Object.defineProperty(output, "columns", { get: () => this.#display.columns });
    // With no history, the up arrow cannot bring a secret word back.
    this.reader = createInterface({ input: process.stdin, output, terminal: true, historySize: 0 });
    this.reader.on("SIGCONT", () => this.reader.resume());
  }

  show({ text, secret }: Question): void {
    if (secret) {
      this.#display.write(text);
      return;
    }
    // Readline redraws a wrapped line by first moving up over it, so it is drawn once unseen to find its height.
    this.reader.setPrompt(text);
    this.reader.prompt(true);
    this.#display.write("\n".repeat(this.reader.getCursorPos().rows));
    this.#showsKeys = true;
    this.reader.prompt(true);
  }

  hide(): void {
    if (process.env.TERM === "dumb") this.#display.write("\n");
    else {
      moveCursor(this.#display, 0, this.#showsKeys ? -this.reader.getCursorPos().rows : 0);
      cursorTo(this.#display, 0);
      clearScreenDown(this.#display);
    }
    this.#showsKeys = false;
  }

  entered(question: Question, answer: string): void {
    if (!this.#showsKeys) this.#display.write("\n");
    if (this.#display !== process.stdout) process.stdout.write(question.text + echoOf(question, answer));
    this.#showsKeys = false;
  }

  discard(): void {
    if (this.reader.line === "" || this.reader.line.startsWith("/")) return;
    for (const name of ["e", "u"]) this.reader.write(null, { ctrl: true, name });
  }
}
