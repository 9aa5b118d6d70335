import { t } from "@lingui/core/macro";
import type { ComponentChildren, VNode } from "preact";
import type { HangmanView } from "../../../../../shared/games/hangman/view.ts";
import "./keyboard.css";

/** Only a word with letters from several languages has more keys than this, and needs the wider grid. */
const MOST_USUAL_KEYS = 48;
const COLUMNS = { usual: 10, wide: 12 };

type Mark = "hit" | "miss" | "sent";

interface KeyboardProps {
  view: HangmanView;
  /** Guesses on their way to the server. */
  sent: string[];
  /** The key that a voter has voted for. */
  chosen?: string | undefined;
  /** Keys that the player is asked to choose between. */
  offered: string[];
  isLive: boolean;
  onGuess(letter: string): void;
  /** Buttons to follow the last key. */
  children?: ComponentChildren;
}

/** The room's alphabet in order, which suits every layout of real keys equally. */
export function Keyboard({ view, sent, chosen, offered, isLive, onGuess, children }: KeyboardProps): VNode {
  const { keys, misses, guessed, solo } = view;
  const columns = keys.length > MOST_USUAL_KEYS ? COLUMNS.wide : COLUMNS.usual;
  // The buttons share the last row of keys if it has room. Solo play has two of them.
  const spare = columns - (keys.length % columns);
  const span = !children ? 0 : spare < (solo ? 4 : 3) ? columns : spare;
  const markOf = (letter: string): Mark | undefined => {
    if (misses.includes(letter)) return "miss";
    if (guessed.includes(letter)) return "hit";
    return sent.includes(letter) ? "sent" : undefined;
  };
  return (
    <div
      class="keyboard"
      data-live={isLive}
      style={{ "--columns": columns, "--rows": Math.ceil((keys.length + span) / columns), "--span": span }}
    >
      {keys.map((letter) => {
        const mark = markOf(letter);
        return (
          <button
            key={letter}
            ref={letter === offered[0] ? takeFocus : undefined}
            type="button"
            class={`button key ${mark ?? ""}`}
            data-offered={offered.includes(letter)}
            aria-label={mark && nameOfKey(letter, mark)}
            aria-pressed={letter === chosen || undefined}
            aria-disabled={!isLive || mark !== undefined}
            onClick={() => mark || onGuess(letter)}
          >
            {letter}
          </button>
        );
      })}
      {children && <div class="beside-keys">{children}</div>}
    </div>
  );
}

function takeFocus(key: HTMLElement | null): void {
  key?.focus();
}

function nameOfKey(letter: string, mark: Mark): string {
  return { hit: t`${letter}, right`, miss: t`${letter}, wrong`, sent: t`${letter}, sent` }[mark];
}
