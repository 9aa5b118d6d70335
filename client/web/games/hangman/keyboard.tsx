import type { VNode } from "preact";
import type { HangmanView } from "../../../../shared/games/hangman/view.ts";
import "./keyboard.css";

const COLUMNS = 10;

interface KeyboardProps {
  view: HangmanView;
  /** Guesses on their way to the server. */
  sent: unknown[];
  isLive: boolean;
  onGuess(letter: string): void;
  onWholeWord(): void;
}

/** The word's whole alphabet in order, which suits every layout of real keys equally. */
export function Keyboard({ view, sent, isLive, onGuess, onWholeWord }: KeyboardProps): VNode {
  const letters = view.keys;
  const markOf = (letter: string): string | undefined => {
    if (view.misses.includes(letter)) return "miss";
    if (view.guessed.includes(letter)) return "hit";
    return sent.includes(letter) ? "sent" : undefined;
  };
  return (
    <div class="keyboard" data-live={isLive}>
      {letters.map((letter) => {
        const mark = markOf(letter);
        return (
          <button
            key={letter}
            type="button"
            class={`button ${mark ?? ""}`}
            aria-label={mark && `${letter}, ${mark}`}
            aria-disabled={!isLive || mark !== undefined}
            onClick={() => mark || onGuess(letter)}
          >
            {letter}
          </button>
        );
      })}
      <button
        type="button"
        class="button whole"
        style={{ gridColumn: `${(letters.length % COLUMNS) + 1} / -1` }}
        aria-disabled={!isLive}
        onClick={() => isLive && onWholeWord()}
      >
        Whole word
      </button>
    </div>
  );
}
