import { echoOf, KeyboardPrompt, PipedPrompt, type Prompt, type Question } from "./prompt.ts";
import { type Line, render } from "./text.ts";

const MAX_LINES_AHEAD = 1_000;
const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"];
const BETWEEN_TURNS: Question = { text: "> " };

/** What to do with input while nothing is being asked. */
export interface Listener {
  /** Returns false to leave the line for the next question. */
  heard(line: string): boolean;
  /** Whether there is no point in going on once piped input has run out. */
  needsInput: boolean;
}

/** Standard input and output. Lines that come early wait their turn, and news prints above the prompt. */
export class Screen {
  readonly hasKeyboard = process.stdin.isTTY === true;
  /** Resolves on Ctrl+C, when input runs out, or when nobody reads the output. No answer comes after that. */
  readonly stopped: Promise<void>;
  isStopped = false;
  readonly #prompt: Prompt = this.hasKeyboard ? new KeyboardPrompt() : new PipedPrompt();
  readonly #ahead: string[] = [];
  #shown: Question | undefined;
  #answer: ((line: string) => void) | undefined;
  #listener: Listener | undefined;
  #hasInputEnded = false;
  #resolveStopped = (): void => {};

  constructor() {
    this.stopped = new Promise((resolve) => {
      this.#resolveStopped = resolve;
    });
    this.#prompt.reader
      .on("line", (line) => this.#receive(line))
      .on("SIGINT", this.stop)
      .on("close", () => {
        this.#hasInputEnded = true;
        if (this.hasKeyboard) this.stop();
        else this.#stopIfInputEnded();
      });
    for (const signal of SIGNALS) process.on(signal, this.stop);
    for (const stream of [process.stdout, this.#prompt.reader]) stream.on("error", this.stop);
  }

  say(...lines: Line[]): void {
    if (lines.length === 0) return;
    const question = this.#shown;
    this.#show(undefined);
    process.stdout.write(render(lines));
    this.#show(question);
  }

  /** The next line of input, or undefined if the question lapses first. */
  ask(question: Question, lapse?: AbortSignal): Promise<string | undefined> {
    return new Promise((resolve) => {
      if (this.isStopped) return;
      const early = this.#ahead.shift();
      if (early !== undefined) {
        process.stdout.write(question.text + echoOf(question, early));
        return resolve(early);
      }
      const answer = (line?: string): void => {
        if (this.#answer !== answer) return;
        this.#answer = undefined;
        this.#show(undefined);
        if (line === undefined) this.#prompt.discard();
        resolve(line);
      };
      this.#answer = answer;
      lapse?.addEventListener("abort", () => answer());
      this.#show(question);
      if (!this.#hasInputEnded) this.#prompt.reader.resume();
      this.#stopIfInputEnded();
    });
  }

  /** Passes on the lines that are entered from now on, or with undefined stops doing so. */
  listen(listener: Listener | undefined): void {
    if (this.isStopped) return;
    this.#listener = listener;
    if (this.hasKeyboard) this.#show(listener && BETWEEN_TURNS);
    this.#stopIfInputEnded();
  }

  /** Stops reading for good, and gives the terminal back as it was. */
  readonly stop = (): void => {
    if (this.isStopped) return;
    this.isStopped = true;
    this.#answer = this.#listener = undefined;
    this.#show(undefined);
    this.#prompt.reader.close();
    process.stdin.destroy();
    for (const signal of SIGNALS) process.off(signal, this.stop);
    this.#resolveStopped();
  };

  #receive(line: string): void {
    if (this.#shown) this.#prompt.entered(this.#shown, line);
    this.#shown = undefined;
    if (this.#answer) {
      this.#answer(line);
      return;
    }
    const isHeard = this.#ahead.length === 0 && this.#listener?.heard(line);
    if (!isHeard && this.#ahead.push(line) > MAX_LINES_AHEAD) this.#prompt.reader.pause();
    this.listen(this.#listener);
  }

  #show(question: Question | undefined): void {
    if (this.#shown) this.#prompt.hide();
    this.#shown = question;
    if (question) this.#prompt.show(question);
  }

  #stopIfInputEnded(): void {
    const isWanted = (this.#answer !== undefined && !this.#shown?.isOptional) || this.#listener?.needsInput;
    if (this.#hasInputEnded && this.#ahead.length === 0 && isWanted) this.stop();
  }
}
